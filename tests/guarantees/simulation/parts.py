"""The things that go on in a game. Each sets its first moves going, and they can be mixed freely."""

from functions import wiring
from infra.catalogue import GENERATE_BOARD
from shared.accounts.store import Bans
from shared.game.standings import Player
from tests.guarantees.simulation.challenges import challenge
from tests.guarantees.simulation.crowd import FAILURES, HOST, NAMES, TROUBLEMAKER, WANDERER, solution_for
from tests.guarantees.simulation.daily import daily
from tests.guarantees.simulation.duels import duels
from tests.guarantees.simulation.ledger import LEAVER, TableRecord
from tests.guarantees.simulation.round_play import play
from tests.guarantees.simulation.stand_ins import stand_ins
from tests.guarantees.simulation.thrift import names, polls, quota

ROUND_SECONDS = 20
_LAST_ROUND_SOUGHT = 35


def public(crowd):
    def look(name):
        if view := crowd.ask(name, "GET", "/rounds/current"):
            play(crowd, view)

    for name in NAMES[:3]:
        crowd.sometime(0, 0.1, look, name)
    for _ in range(3):
        crowd.sometime(ROUND_SECONDS - 1, _LAST_ROUND_SOUGHT, look, crowd.anyone())
    for _ in range(2):
        when = crowd.random.choice((0, crowd.random.uniform(0, _LAST_ROUND_SOUGHT)))
        for _ in range(crowd.random.randint(1, 2)):
            crowd.sometime(when, when + 0.1, crowd.tick, GENERATE_BOARD)


def table(crowd):
    table = _open_table(crowd, {"seconds": 10, "rounds": 2}, late=(60, 120))
    if table is None:
        return

    def start_round():
        if view := crowd.ask(HOST, "POST", f"{table.path}/rounds"):
            play(crowd, view)

    # A stalled closer can hold up the second round for a long time.
    for when in (0.2, 0.21, 19, 24, 42, 62):
        crowd.time.after(when, start_round)


def league(crowd):
    """Members and closers race to start each next round. Two seasons are all that a league shows."""
    table = _open_table(crowd, {"rules": "goggle", "seconds": ROUND_SECONDS, "rounds": 2}, late=(40, 70))
    if table is None:
        return

    def look(name):
        seen = crowd.ask(name, "GET", table.path)
        in_first_season = seen and seen["match"] == 1 and seen["round_id"]
        if in_first_season and (view := crowd.ask(name, "GET", f"/rounds/{seen['round_id']}")):
            play(crowd, view)

    crowd.time.after(0, look, HOST)
    for early, late in ((1.5, 2.5), (1.5, 2.5), (4, 12)):
        crowd.sometime(ROUND_SECONDS + early, ROUND_SECONDS + late, look, crowd.anyone())


def _open_table(crowd, settings, late):
    """`late` is when its first match is likely to be over."""
    opened = crowd.ask(HOST, "POST", "/tables", settings)
    if opened is None:
        return None
    table = crowd.ledger.tables[opened["code"]] = TableRecord(f"/tables/{opened['code']}")

    def join(name):
        if crowd.ask(name, "POST", f"{table.path}/players"):
            table.joined.add(name)

    def remove():
        table.maybe_removed.add(TROUBLEMAKER)
        table.note(crowd.ask(HOST, "GET", table.path))
        if seen := crowd.ask(HOST, "DELETE", f"{table.path}/players/{TROUBLEMAKER}"):
            table.note(seen)
            table.removed.add(TROUBLEMAKER)
            table.removed_at = crowd.time.now

    def leave():
        table.maybe_left.add(WANDERER)
        table.note(crowd.ask(WANDERER, "DELETE", f"{table.path}/players/{WANDERER}"))

    # Each falls in mid-match about as often as after it.
    for departure in (remove, leave):
        if crowd.random.random() < 0.7:
            crowd.sometime(*crowd.random.choice(((1, 30), late)), departure)
    for name in NAMES[1:]:
        crowd.time.after(crowd.random.choice((0, 0, crowd.random.uniform(0, 12))), join, name)
    return table


def practice(crowd):
    view = crowd.ask(HOST, "POST", "/practice", {"rules": "boggle"})
    if view is None:
        return
    crowd.ledger.practice, path = view["id"], f"/rounds/{view['id']}"

    def submit(word):
        if crowd.ask(HOST, "POST", f"{path}/words", {"words": [word]}):
            crowd.ledger.practised.add(word)

    for word in sorted(solution_for("boggle").words)[:4]:
        crowd.time.after(crowd.random.uniform(1.5, 3), submit, word)
    crowd.time.after(2, crowd.ask, HOST, "GET", f"{path}/hints?clue=0")
    crowd.time.after(2.5, crowd.ask, HOST, "POST", f"{path}/finish")


def records(crowd):
    def suggest():
        if crowd.ask(HOST, "POST", "/suggestions", {"word": "zorbs"}):
            crowd.ledger.suggested = True

    def rename(name):
        """Somebody who is told that it failed tries again."""
        crowd.ledger.display_names[name] = name.upper()
        if not crowd.ask(name, "PUT", "/account/name", {"display_name": name.upper()}):
            crowd.time.after(1, rename, name)

    crowd.sometime(*crowd.random.choice(((ROUND_SECONDS, 3 * ROUND_SECONDS), (100, 200))), rename, WANDERER)
    for name in NAMES:
        crowd.sometime(ROUND_SECONDS, 5 * ROUND_SECONDS, crowd.ask, HOST, "GET", f"/players/{name}")
    for path in (f"/players/{HOST}", f"/players/{HOST}/rounds", "/hall-of-fame", "/account/data"):
        crowd.sometime(ROUND_SECONDS, 3 * ROUND_SECONDS, crowd.ask, crowd.anyone(), "GET", path)
    for _ in range(2):
        crowd.sometime(1, 1.05, suggest)


def deletion(crowd):
    def delete():
        crowd.ledger.maybe_gone.add(LEAVER)
        crowd.ledger.deleted = bool(crowd.ask(LEAVER, "DELETE", "/account"))

    crowd.sometime(10, 70, delete)


def ban(crowd):
    """The banned player's token goes on working."""

    def mark():
        crowd.ledger.maybe_banned = TROUBLEMAKER
        try:
            Bans(wiring.items()).add(Player(f"id-{TROUBLEMAKER}", TROUBLEMAKER))
        except FAILURES:
            return
        crowd.ledger.banned_by = crowd.time.now

    crowd.sometime(10, 70, mark)


_ALL = (
    public,
    table,
    league,
    practice,
    records,
    duels,
    deletion,
    ban,
    quota,
    polls,
    names,
    daily,
    challenge,
    stand_ins,
)
PARTS = {part.__name__: part for part in _ALL}
