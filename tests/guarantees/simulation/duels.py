"""Matches against a computer that end together, so that their closers race for one player's records."""

from collections import Counter
from contextlib import suppress
from types import SimpleNamespace

from functions import wiring
from infra.admin.errors import AdminError
from infra.admin.rounds import strike
from infra.catalogue import CLOSE_ROUND
from tests.guarantees.simulation.crowd import FAILURES, solution_for
from tests.guarantees.simulation.ledger import hold

DUELLIST = "fay"
_PROMISE = "personal records are as a recount would have them"
_ENDS = 13


def duels(crowd):
    words = sorted(solution_for("boggle").words)

    def rescore(round_id):
        crowd.tick(CLOSE_ROUND)
        with suppress(*FAILURES, AdminError):
            strike(SimpleNamespace(items=wiring.items()), round_id, f"id-{DUELLIST}")
        crowd.tick(CLOSE_ROUND)

    def duel():
        table = crowd.ask(DUELLIST, "POST", "/tables", {"seconds": 10, "computers": ["easy"]})
        if not (view := table and crowd.ask(DUELLIST, "POST", f"/tables/{table['code']}/rounds")):
            return
        found = {"words": crowd.random.sample(words, crowd.random.randint(1, 2))}
        crowd.time.after(6, crowd.ask, DUELLIST, "POST", f"/rounds/{view['id']}/words", found)
        for _ in range(2):
            crowd.sometime(_ENDS + 2, _ENDS + 2.2, crowd.tick, CLOSE_ROUND, {"round_id": view["id"]})
        if crowd.random.random() < 0.6:
            crowd.sometime(*crowd.random.choice(((_ENDS + 3, _ENDS + 5), (100, 110))), rescore, view["id"])

    for _ in range(3):
        crowd.sometime(0, 0.2, duel)
    for early, late in ((0, 5), (_ENDS + 2, _ENDS + 3)):
        crowd.sometime(early, late, crowd.ask, DUELLIST, "GET", "/tables?with=personal")


def audit_duels(ledger, duellist):
    path, scores, endings = f"/players/{DUELLIST}", [], Counter()
    for played in duellist.read(f"{path}/rounds")["rounds"]:
        scores.append(
            sum(each["points"] for each in duellist.words_of(played["round_id"], DUELLIST).values())
        )
        standings = duellist.read(f"/rounds/{played['round_id']}/match")["standings"]
        lead = sum(row["total"] * (-1 if row["computer"] else 1) for row in standings)
        endings["won" if lead > 0 else "lost" if lead < 0 else "drawn"] += 1
    personal = duellist.read(path)["personal"]
    bests, (easy, *_) = personal["bests"], personal["computers"]
    hold(_PROMISE, [each["score"] for each in bests] == sorted(scores)[-1:], bests, scores)
    hold(_PROMISE, all(easy[each] == endings[each] for each in ("won", "drawn", "lost")), easy, endings)
    ledger.duels = endings.total()
