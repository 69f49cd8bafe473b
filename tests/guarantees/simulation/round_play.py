"""One round, from its first word to a rescore. Most of the action is at the buzzer, where the races are."""

from datetime import datetime
from types import SimpleNamespace

from functions import wiring
from infra.admin.errors import AdminError
from infra.admin.rounds import strike
from infra.catalogue import CLOSE_ROUND
from shared.game.scoring import word_points
from shared.rounds.kinds import KINDS
from tests.guarantees.simulation.crowd import FAILURES, HOST, NAMES, OUTSIDER, solution_for
from tests.guarantees.simulation.ledger import ACKNOWLEDGED, LEAVER, RoundRecord, hold

_WORDS_IN_USE = 14


def record(crowd, view):
    if view["id"] not in crowd.ledger.rounds:
        starts, ends = (
            crowd.time.seconds_at(datetime.fromisoformat(view[end])) for end in ("starts_at", "ends_at")
        )
        words = sorted(solution_for(view["rules"]).words)[:_WORDS_IN_USE]
        points = {word: word_points(word, view["settings"]["points"], "en") for word in words}
        crowd.ledger.rounds[view["id"]] = RoundRecord(view, starts, ends, points)
    return crowd.ledger.rounds[view["id"]]


def play(crowd, view):
    if view["id"] not in crowd.ledger.rounds:
        _RoundPlay(crowd, record(crowd, view)).begin()


class _RoundPlay:
    def __init__(self, crowd, round_):
        self._crowd, self._round = crowd, round_
        self._path = f"/rounds/{round_.id}"
        self._table = crowd.ledger.tables.get(round_.view["table"])

    def begin(self):
        crowd, starts, ends = self._crowd, self._round.starts, self._round.ends
        for name in (*NAMES, OUTSIDER) if self._table else NAMES:
            crowd.sometime(starts - 1, ends, self._submit, name)
        for early, late in [(-0.3, 0)] * 6 + [(0, 1)] * 2:
            crowd.sometime(ends + early, ends + late, self._submit, crowd.anyone())
        for early, late in ((-0.7, -0.5), (-0.7, -0.5), (0.8, 2.5), (1, 4), (22, 27)):
            crowd.sometime(ends + early, ends + late, self._close_and_look)
        for early, late in ((1, 3), (3, 8)):
            crowd.sometime(ends + early, ends + late, self._look_at_results)
        crowd.sometime(ends - 3, ends + 6, self._ask_the_coach)
        if self._round.view["rules"] == "goggle":
            crowd.sometime(starts, ends, self._look_at_live_standings)
        if self._table:
            crowd.sometime(ends + 1, ends + 4, self._look_at_the_table)

    def _look_at_the_table(self):
        self._table.note(self._crowd.ask(self._crowd.anyone(), "GET", self._table.path))
        match = self._crowd.ask(self._crowd.anyone(), "GET", f"{self._path}/match")
        if match and match["finished"]:
            self._table.endings_seen.append((match["number"], match["standings"], match["winners"]))

    def _submit(self, name):
        crowd, round_ = self._crowd, self._round
        words = crowd.random.sample(sorted(round_.points), crowd.random.randint(1, 2))
        is_out = self._table and (name == OUTSIDER or name in self._table.removed)
        # API Gateway keeps whole milliseconds, so the edges are given one. A round with no countdown is
        # open once it has been shown, even if its dealer's clock was ahead.
        opens = round_.starts - 0.002 if KINDS[round_.view["kind"]].has_countdown else -1
        is_deleted = name == LEAVER and crowd.ledger.deleted and not self._table
        may_be_deleted = name == LEAVER and name in crowd.ledger.maybe_gone
        if opens < crowd.time.now < round_.ends + 0.002 and not is_deleted:
            round_.in_time[name].update(words)
        reply = crowd.ask(name, "POST", f"{self._path}/words", {"words": words})
        if reply is None:
            if crowd.random.random() < 0.3 and crowd.time.now < round_.ends:
                crowd.time.after(0.1, self._submit, name)
            return
        hold("only the seated play", not is_out, name, reply)
        # If a deleted account's first request dies, its next word can be accepted, and count for nothing.
        if may_be_deleted:
            return
        round_.acknowledged[name].update(
            each["word"] for each in reply["results"] if each["verdict"] in ACKNOWLEDGED
        )

    def _look_at_live_standings(self):
        if live := self._crowd.ask(self._crowd.anyone(), "GET", f"{self._path}/standings"):
            self._round.live_seen.append(live["players"])

    def _ask_the_coach(self):
        if review := self._crowd.ask(HOST, "GET", f"{self._path}/review"):
            hold("a running round is secret", self._crowd.time.now >= self._round.ends, review)
            self._round.reviews += 1

    def _close_and_look(self):
        order = {"round_id": self._round.id}
        self._crowd.tick(CLOSE_ROUND, self._crowd.random.choice((order, order, None)))
        if self._crowd.time.now > self._round.ends + 20:
            self._look_at_results()

    def _look_at_results(self):
        crowd = self._crowd
        results = crowd.ask(HOST, "GET", f"{self._path}/results")
        if results is None:
            return
        self._round.standings_seen.append(results["players"])
        if not results["players"]:
            return
        name = crowd.random.choice(results["players"])["name"]
        if crowd.random.random() < 0.4 and name in NAMES and name != LEAVER:
            self._rescore_without(name)
        elif sheet := crowd.ask(HOST, "GET", f"{self._path}/results/{name}"):
            self._round.words_seen.append((name, {each["word"] for each in sheet["words"]}))

    def _rescore_without(self, name):
        """An operator whose command fails runs it again."""
        crowd = self._crowd
        self._round.maybe_struck.add(name)
        while True:
            try:
                strike(SimpleNamespace(items=wiring.items()), self._round.id, f"id-{name}")
            except FAILURES:
                continue
            except AdminError:
                return
            self._round.struck.add(name)
            crowd.time.after(crowd.random.uniform(0, 5), crowd.tick, CLOSE_ROUND)
            return
