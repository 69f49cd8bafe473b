"""Bests for each game, and the record against each level of computer."""

import pytest

from functions import wiring
from infra.catalogue import CLOSE_ROUND
from shared.rounds.store import Due, DueRounds, Rounds
from shared.storage.summary import outdate_summaries
from shared.tables import rounds as table_rounds
from shared.tables.computers import Find
from tests.functions.records.test_records import quickly, strike  # noqa: F401
from tests.support.player import ok, refusal
from tests.support.tables import play, seat, unseat
from tests.support.world import Crash, crash, nth_call

COMPUTERS_FIND = {"easy": "lap", "medium": "plate", "hard": "plate tense", "expert": "plastering"}
"""Worth 1, 2, 4 and 11 points."""


@pytest.fixture(autouse=True)
def predictable_computers(monkeypatch):
    monkeypatch.setattr(
        table_rounds,
        "plan",
        lambda level, *_: [Find(word, 1) for word in COMPUTERS_FIND[level].split()],
    )


def match(world, finds, **settings):
    """One round, closed. The first player hosts."""
    host, *guests = finds
    round_id = play(world, host, seat(host, *guests, **settings), finds)
    world.close_due_rounds()
    return round_id


def records(player):
    """The best score at each game, and (won, drawn, lost) for each level that has been played."""
    personal = player.read(f"/players/{player.name}")["personal"]
    tallies = {each["level"]: (each["won"], each["drawn"], each["lost"]) for each in personal["computers"]}
    bests = {each["rules"]: each["score"] for each in personal["bests"]}
    return bests, {level: tally for level, tally in tallies.items() if any(tally)}


def feats(player, round_id):
    told = player.read(f"/rounds/{round_id}/match")["feats"]
    return told["best"] and (told["best"]["score"], told["best"]["previous"]), told["first_wins"]


def test_a_guest_is_told_of_a_new_best_and_of_a_first_win_and_of_neither_twice(world):
    gus, told = world.guest("Gus"), []
    for words in ("lap", "strangers", "strangers", "rats sine lets pert"):
        told.append(feats(gus, match(world, {gus: words}, computers=["hard"])))
    assert told == [((1, None), []), ((11, 1), ["hard"]), (None, []), (None, [])]
    assert records(gus) == ({"boggle": 11}, {"hard": (2, 1, 1)})


def test_each_language_has_a_best_of_its_own(world, ann):
    match(world, {ann: "strangers"})
    assert feats(ann, match(world, {ann: "plat"}, language="fr")) == ((1, None), [])
    bests = ann.read("/players/Ann")["personal"]["bests"]
    assert [(each["language"], each["score"]) for each in bests] == [("en", 11), ("fr", 1)]


def test_each_level_is_one_result_and_a_best_is_taken_before_cancelling(world, ann, bob):
    levels = ["easy", "easy", "hard", "expert"]
    match(world, {ann: "strangers rats", bob: "strangers"}, computers=levels)
    assert records(ann) == ({"boggle": 12}, {"easy": (1, 0, 0), "hard": (0, 0, 1), "expert": (0, 0, 1)})
    assert records(bob) == ({"boggle": 11}, {"easy": (0, 1, 0), "hard": (0, 0, 1), "expert": (0, 0, 1)})


@pytest.mark.parametrize(
    ("settings", "bests"),
    [
        ({"seconds": 181}, {}),
        ({"wraps": True}, {}),
        ({"rules": "big-boggle", "shortest": 3}, {}),
        ({"rules": "boggle-1976", "seconds": 30, "shortest": 5, "doubles": True}, {"boggle-1976": 11}),
        ({"rules": "goggle", "league": False}, {"goggle": 6}),
    ],
)
def test_an_easier_round_sets_no_best_but_is_still_a_win(world, ann, settings, bests):
    match(world, {ann: "strangers"}, computers=["easy"], **settings)
    assert records(ann) == (bests, {"easy": (1, 0, 0)})


def test_a_result_needs_equal_terms_and_a_word_and_leaving_does_not_avoid_one(world, ann, bob):
    cyd, dee, eve = map(world.player, ("cyd", "dee", "eve"))
    table = seat(ann, bob, cyd, dee, computers=["medium"], rounds=2)
    ok(ann.request("PATCH", f"{table}/players/Ann", json={"head_start": 2}))
    play(world, ann, table, {ann: "strangers", bob: "rats", dee: "sine"})
    ok(unseat(bob, table, "bob"))
    ok(unseat(ann, table, "dee"))
    ok(eve.post(f"{table}/players"))
    ok(ann.post(f"{table}/computers", {"level": "easy"}))
    assert records(ann) == ({}, {})
    play(world, ann, table, {ann: "rats", eve: "plastering"})
    world.close_due_rounds()
    assert records(ann) == records(eve) == ({"boggle": 11}, {})
    assert records(bob) == ({"boggle": 1}, {"medium": (0, 0, 1)})
    assert records(cyd) == records(dee) == ({}, {})


def test_a_rescore_takes_a_best_away_and_can_turn_a_loss_into_a_first_win(world, ann, bob):
    match(world, {bob: "rats"})
    rescored = match(world, {ann: "strangers", bob: "strangers"}, computers=["hard"])
    later = match(world, {ann: "plastering"}, computers=["hard"])
    assert (records(bob), feats(ann, later)) == (({"boggle": 11}, {"hard": (0, 0, 1)}), (None, ["hard"]))
    strike(world, rescored, "bob")
    assert records(bob) == ({"boggle": 1}, {})
    assert records(ann) == ({"boggle": 11}, {"hard": (2, 0, 0)})
    assert (feats(ann, rescored), feats(ann, later)) == (((11, None), ["hard"]), (None, []))


def test_a_match_counts_once_however_often_it_is_closed_and_in_whatever_order(world, ann):
    ids = [play(world, ann, seat(ann, computers=["easy"]), {ann: words}) for words in ("tense", "strangers")]
    for round_id in (ids[1], ids[0], ids[0], ids[1]):
        DueRounds(wiring.items()).add(Due.of(Rounds(wiring.items()).get(round_id)))
        world.lambdas.invoke(CLOSE_ROUND, {"round_id": round_id})
    kept = records(ann), [feats(ann, each) for each in ids]
    assert kept == (({"boggle": 11}, {"easy": (2, 0, 0)}), [(None, ["easy"]), ((11, 2), [])])
    outdate_summaries(wiring.items())
    assert [feats(ann, each) for each in ids] == kept[1]
    assert records(ann) == kept[0]


def test_a_closer_that_dies_at_any_step_of_keeping_the_records_leaves_the_match_counted_once(world, ann):
    for step in range(5):
        play(world, ann, seat(ann, computers=["easy"]), {ann: "tense"})
        is_nth, seen = nth_call(step), []

        def is_the_step(operation, request, is_nth=is_nth, seen=seen):
            seen.append("SHOWING#" in str(request))
            return any(seen) and is_nth()

        with world.interrupted(is_the_step, crash, after=True), pytest.raises(Crash):
            world.close_due_rounds()
        world.wait(1000)
        world.close_due_rounds()
        assert records(ann)[1] == {"easy": (step + 1, 0, 0)}


def test_two_closers_that_add_to_one_summary_both_count(world, ann):
    match(world, {ann: "tense"}, computers=["easy"])
    first, second = (play(world, ann, seat(ann, computers=["easy"]), {ann: "tense"}) for _ in range(2))

    def is_saving(operation, request):
        return operation == "PutItem" and request["Item"]["sk"]["S"] == "DIGEST#PERSONAL"

    with world.interrupted(
        is_saving, lambda: world.lambdas.invoke(CLOSE_ROUND, {"round_id": first})
    ) as raced:
        world.lambdas.invoke(CLOSE_ROUND, {"round_id": second})
    assert raced
    assert records(ann)[1] == {"easy": (3, 0, 0)}


def test_they_are_private_and_in_the_download_and_go_with_the_account(world, ann, bob):
    match(world, {ann: "strangers"}, computers=["expert"])
    personal = ann.read("/players/ann")["personal"]
    assert personal["computers"][-1] == {"level": "expert", "won": 0, "drawn": 1, "lost": 0}
    assert ann.read("/account/data")["personal"] == personal
    assert ann.read("/tables", **{"with": "personal"})["personal"] == personal
    assert ann.read("/tables")["personal"] is bob.read("/players/Ann")["personal"] is None
    assert refusal(ann.get("/tables", **{"with": "all"})) == (400, "bad_request")

    assert len(world.keys_that_mention("SHOWING#")) == 1
    ok(ann.request("DELETE", "/account"))
    world.wait(81 * 60)
    world.tick()
    assert world.keys_that_mention("SHOWING#") == []
