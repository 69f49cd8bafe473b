"""A challenge: starts that race, words at each player's buzzer, and looks that race to settle a score."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from shared.game.scoring import word_points
from tests.guarantees.simulation.crowd import HOST, OUTSIDER, WANDERER, solution_for
from tests.guarantees.simulation.faults import SKEW
from tests.guarantees.simulation.ledger import hold

_PLAYERS = (HOST, WANDERER)
_SECONDS = 10


@dataclass
class ChallengeRecord:
    path: str
    rounds: dict = field(default_factory=dict)
    ends: dict = field(default_factory=dict)
    in_time: dict = field(default_factory=lambda: defaultdict(set))
    acknowledged: dict = field(default_factory=lambda: defaultdict(set))
    shown: dict = field(default_factory=dict)

    def note(self, view):
        for row in view["players"]:
            if row["score"] is not None:
                result = row["score"], frozenset(row["words"])
                hold("results stand", self.shown.setdefault(row["name"], result) == result, row, self.shown)


def challenge(crowd):
    made = crowd.ask(HOST, "POST", "/challenges/anyone", {"seconds": _SECONDS})
    if made is None:
        return
    record = crowd.ledger.challenge = ChallengeRecord(f"/challenges/{made['code']}")
    words = sorted(solution_for("boggle").words)

    def start(name):
        view = crowd.ask(name, "POST", f"{record.path}/start")
        if view is None:
            return
        is_first = name not in record.rounds
        hold("one turn each", record.rounds.setdefault(name, view["id"]) == view["id"], name)
        if is_first:
            ends = record.ends[name] = crowd.time.seconds_at(datetime.fromisoformat(view["ends_at"]))
            for early, late in [(-_SECONDS, 0)] + [(-0.3, 0)] * 4 + [(0, 1)]:
                crowd.sometime(ends + early, ends + late, submit, name)
            for early, late in ((-0.7, 1), (1.5, 2.5), (1.5, 2.5), (3, 25)):
                crowd.sometime(ends + early, ends + late, look, crowd.random.choice((name, name, *_PLAYERS)))

    def submit(name):
        word = crowd.random.choice(words)
        if crowd.time.now < record.ends[name] + 0.002:
            record.in_time[name].add(word)
        if crowd.ask(name, "POST", f"/rounds/{record.rounds[name]}/words", {"words": [word]}):
            record.acknowledged[name].add(word)

    def look(name):
        if view := crowd.ask(name, "GET", record.path):
            if any(row["score"] is not None for row in view["players"]):
                is_over = name != OUTSIDER and crowd.time.now >= record.ends.get(name, _SECONDS - SKEW)
                hold("a running round is secret", is_over, name, view)
            record.note(view)

    for name in _PLAYERS:
        after = crowd.random.choice((0, crowd.random.uniform(0, 15)))
        for _ in range(2):
            crowd.time.after(after + crowd.random.uniform(0, 0.03), start, name)
    crowd.time.after(12, look, OUTSIDER)
    crowd.time.after(12, crowd.ask, OUTSIDER, "POST", "/challenges/anyone", {"seconds": _SECONDS})


def audit_challenge(record, world):
    for name in record.rounds:
        record.note(world.player(name).read(record.path))
        hold("no change to a challenge is lost", name in record.shown, name)
        score, words = record.shown[name]
        hold("every acknowledged word counts", record.acknowledged[name] <= words, name, words)
        hold("no late word counts", words <= record.in_time[name], name, words)
        hold("results stand", score == sum(word_points(word, "boggle", "en") for word in words), name, score)
