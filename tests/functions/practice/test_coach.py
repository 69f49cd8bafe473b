from math import ceil

import pytest

from shared.game.notation import parse_board
from shared.game.rules import GOGGLE, RULES
from shared.game.solver import Solution, find_paths
from shared.game.vocabulary import Usage
from shared.lexicon.stems import stems
from shared.lexicon.words import is_everyday, word_graph
from shared.practice.coach import Outcome, review
from tests.support.player import ok, refusal
from tests.support.tables import begin, column, deal_board_p, play, seat
from tests.support.world import BOARD_P


def lessons(player, round_id):
    review = player.read(f"/rounds/{round_id}/review")
    return {lesson["kind"]: {miss["word"]: miss for miss in lesson["words"]} for lesson in review["lessons"]}


def solution(player, round_id):
    return player.read(f"/rounds/{round_id}/solution")["words"]


@pytest.fixture
def practice(world, ann, round_):
    world.finish(round_)
    return ok(ann.post("/practice", {"round_id": round_["id"], "rules": "boggle"}))


def test_a_running_round_has_no_review_no_hints_and_no_practice(ann, round_):
    assert refusal(ann.get(f"/rounds/{round_['id']}/review")) == (409, "round_running")
    assert refusal(ann.get(f"/rounds/{round_['id']}/hints")) == (403, "contested_round")
    assert refusal(ann.post(f"/rounds/{round_['id']}/finish")) == (403, "contested_round")
    assert refusal(ann.post("/practice", {"round_id": round_["id"]})) == (409, "round_running")


def test_the_review_builds_on_the_players_own_words(world, ann, bob, round_):
    ann.submit(round_["id"], "plate", "spat", "lines", "sealer")
    bob.submit(round_["id"], "strange")
    world.finish(round_)
    found = lessons(ann, round_["id"])
    assert (found["ending"]["plating"]["built_on"], found["ending"]["plating"]["gain"]) == ("plate", 4)
    assert found["reversal"]["taps"]["built_on"] == "spat"
    assert all(sorted(word) == sorted(miss["built_on"]) for word, miss in found["anagram"].items())
    assert list(found["popular"]) == ["strange"]
    squares = BOARD_P.replace("/", "")
    assert all(
        "".join(squares[at] for at in miss["path"]) == word
        for kind in found.values()
        for word, miss in kind.items()
    )


def test_a_missed_prefix_is_taught(world, ann):
    round_ = world.open_round("xxxxx/xxxxx/lockx/nuxxx/xxxxx")
    ann.submit(round_["id"], "lock")
    world.finish(round_)
    assert lessons(ann, round_["id"])["prefix"]["unlock"]["built_on"] == "lock"


def test_a_gain_is_what_a_word_would_add_to_the_best_fifty(world, ann, round_):
    on_the_board = find_paths(parse_board(BOARD_P), GOGGLE, word_graph())
    five_pointers = [word for word in on_the_board if len(word) == 8]
    ann.submit(round_["id"], *five_pointers[:50])
    world.finish(round_)
    misses = [miss for kind in lessons(ann, round_["id"]).values() for miss in kind.values()]
    assert misses
    assert all(miss["gain"] == miss["points"] - 5 > 0 and miss["displaces"] == 5 for miss in misses)
    better = [each for each in solution(ann, round_["id"]) if each["points"] > 5]
    heat = ann.read(f"/rounds/{round_['id']}/review")["heat"]
    assert heat[0] == sum(each["points"] - 5 for each in better if 0 in each["path"])


def test_in_boggle_a_word_that_another_had_would_have_gained_nothing(world, ann, bob, monkeypatch):
    deal_board_p(monkeypatch)
    round_id = play(world, ann, seat(ann, bob), {ann: "plate", bob: "plates"})
    found = lessons(ann, round_id)
    assert "plates" not in found["ending"]
    assert "across_edges" not in found


@pytest.mark.parametrize("head_start", [1, 1.5, 2])
@pytest.mark.parametrize(
    "settings", [{}, {"cancels": False}, {"doubles": True}, {"rules": "goggle", "league": False}], ids=str
)
def test_a_gain_is_what_the_same_round_gives_with_those_words_too(
    world, ann, bob, monkeypatch, settings, head_start
):
    deal_board_p(monkeypatch)
    on_the_board = find_paths(parse_board(BOARD_P), GOGGLE, word_graph())
    best_fifty = sorted(word for word in on_the_board if len(word) == 5)[:50]
    own = best_fifty if "rules" in settings else ["plate", "pat", "sine", "line"]

    def played(*more):
        table = seat(ann, bob, **settings)
        ok(ann.request("PATCH", f"{table}/players/Ann", json={"head_start": head_start}))
        round_ = begin(world, ann, table)
        for words in filter(None, (own, more)):
            ann.submit(round_["id"], *words)
        bob.submit(round_["id"], "pat", "plates", "lines")
        world.move_to(round_["ends_at"], plus=2)
        return round_["id"], column(ann.results(round_["id"]), "score")["Ann"]

    round_id, score = played()
    review = ann.read(f"/rounds/{round_id}/review")
    assert (review["head_start"], ceil(head_start * review["score"])) == (head_start, score)
    endings = next(each for each in review["lessons"] if each["kind"] == "ending")
    assert played(*(miss["word"] for miss in endings["words"]))[1] - score == endings["gain"]
    for miss in {bool(miss["finders"]): miss for miss in endings["words"]}.values():
        assert played(miss["word"])[1] - score == miss["gain"]


def test_practice_is_private_untimed_and_counts_for_nothing(world, ann, bob, practice):
    path = f"/rounds/{practice['id']}"
    assert (practice["board"], practice["practice"], practice["settings"]["wraps"]) == (BOARD_P, True, False)
    world.wait(7 * 24 * 60 * 60)
    assert ann.verdicts(practice["id"], "pat", "spat") == ["accepted", "not_on_board"]
    for reply in (bob.get(path), bob.get(f"{path}/hints"), bob.post(f"{path}/words", {"words": ["pat"]})):
        assert refusal(reply) == (404, "no_such_round")
    assert refusal(ann.get(f"{path}/solution")) == (409, "round_running")
    assert ok(ann.post(f"{path}/finish"))["finished"]
    assert refusal(ann.post(f"{path}/words", {"words": ["plate"]})) == (409, "round_over")
    assert (ann.read(path)["score"], ann.read(path)["finished"], ann.read(f"{path}/review")["score"]) == (
        1,
        True,
        1,
    )
    world.tick()
    assert ann.read("/players/Ann/rounds")["rounds"] == []


def test_hints_count_down_to_nothing_and_never_below(world, ann, round_):
    world.finish(round_)
    words = solution(ann, round_["id"])
    practice = ok(ann.post("/practice", {"round_id": round_["id"]}))
    path = f"/rounds/{practice['id']}/hints"
    first = ann.read(path, clue=0)
    common = [each["word"] for each in words if each["common"]]
    assert first["goal"]["left"] == sum(first["by_length"].values()) == sum(first["by_square"]) == len(common)
    assert (first["used_up"], first["clue"]["length"]) == ([], 4)
    for start in range(0, len(words), 50):
        ann.submit(practice["id"], *(each["word"] for each in words[start : start + 50]))
    last = ann.read(path, clue=3)
    assert (last["goal"]["left"], last["bonus"]["left"], last["clue"]) == (0, 0, None)
    assert {*last["by_length"].values(), *last["by_square"]} == {0}
    assert last["used_up"] == list(range(16))


@pytest.mark.parametrize("rules", [None, "big-boggle"])
def test_practice_deals_a_new_board_under_any_rules(ann, rules):
    practice = ok(ann.post("/practice", {"rules": rules}))
    assert (practice["rules"], len(practice["board"])) == (rules or "goggle", 29)


def taught(player, round_id):
    return [word for lesson in lessons(player, round_id).values() for word in lesson]


def finished_with(world, player, board, *words):
    round_ = world.open_round(board)
    assert set(player.verdicts(round_["id"], *words)) == {"accepted"}
    world.finish(round_)
    return round_["id"]


def on_board(player, round_id):
    return {each["word"] for each in solution(player, round_id)}


def test_a_player_of_five_letter_words_is_not_told_to_find_pasteurised(world, ann):
    round_id = finished_with(world, ann, "paste/esiru/dxxxx/xxxxx/xxxxx", "paste", "rise", "past")
    assert {"pasteurised", "pase"} <= on_board(ann, round_id)
    assert any(len(word) > 6 and is_everyday(word) for word in on_board(ann, round_id))
    words = taught(ann, round_id)
    assert words
    assert all(len(word) <= 6 and is_everyday(word) for word in words)
    assert "pase" not in words


def test_an_ending_is_taught_only_if_it_makes_an_everyday_word(world, ann):
    round_id = finished_with(world, ann, "nicei/xxrhs/xxxxx/xxxxx/xxxxx", "nice", "rices")
    assert "niceish" in on_board(ann, round_id)
    assert "niceish" not in taught(ann, round_id)
    assert "nicer" in lessons(ann, round_id)["ending"]


def test_one_word_is_taught_for_each_stem(world, ann):
    round_id = finished_with(world, ann, "reali/xxxzs/xxdes/xxxxx/flick", "realize")
    forms = {"realized", "realizes", "realise", "realised", "realises"}
    assert forms <= on_board(ann, round_id)
    assert len(forms.intersection(taught(ann, round_id))) == 1


def test_the_default_goal_is_any_thirty_everyday_words_and_the_larger_is_all_of_them(ann, practice):
    path = f"/rounds/{practice['id']}"
    assert (ann.read(f"{path}/hints")["sitting"], ann.read(f"{path}/hints")["missed"]) == (
        {"found": 0, "left": 30},
        None,
    )
    words = find_paths(parse_board(BOARD_P), RULES["boggle"], word_graph())
    everyday = sorted(filter(is_everyday, words))
    ann.submit(practice["id"], "pase", *everyday[:29])
    assert ann.read(f"{path}/hints")["sitting"] == {"found": 29, "left": 1}
    ann.submit(practice["id"], *everyday[29:40])
    ok(ann.post(f"{path}/finish"))
    hints = ann.read(f"{path}/hints", words="everyday")
    assert (hints["sitting"], hints["bonus"]["found"]) == ({"found": 30, "left": 0}, 1)
    assert hints["goal"] == {"found": 40, "left": len(everyday) - 40}
    assert sorted(hints["missed"]) == everyday[40:]
    assert refusal(ann.get(f"{path}/hints?words=all")) == (400, "bad_request")


def test_a_word_with_no_clue_is_passed_over(world, ann):
    round_id = finished_with(world, ann, "diffe/xxxxr/xxxxx/oakum/xxxxx", "oakum")
    practice = ok(ann.post("/practice", {"round_id": round_id}))
    path = f"/rounds/{practice['id']}/hints"
    ann.submit(practice["id"], *(on_board(ann, round_id) - {"differ", "differed"}))
    hints = ann.read(path, clue=0)
    assert (hints["goal"]["left"], hints["clue"]) == (1, None)


def test_a_solution_stored_before_there_were_everyday_words_has_the_same_goal_and_lessons(
    world, ann, round_, monkeypatch
):
    def practised():
        practice = ok(ann.post("/practice", {"round_id": round_["id"]}))
        ann.submit(practice["id"], "plate")
        ok(ann.post(f"/rounds/{practice['id']}/finish"))
        return f"/rounds/{practice['id']}"

    world.finish(round_)
    new = practised()
    with monkeypatch.context() as as_released:
        as_released.setattr(Usage, "tag", property(lambda usage: usage.rarity | 8 * usage.vulgar))
        old = practised()
    for part in ("review", "hints?words=everyday&clue=0"):
        assert ok(ann.get(f"{old}/{part}")) == ok(ann.get(f"{new}/{part}"))
    assert ann.read(f"{old}/review")["lessons"]


def test_cauterise_does_not_fill_a_lesson():
    forms = ["cauterise", "cauterised", "cauterises", "cauterized"]
    words = dict.fromkeys(forms, Usage(1, everyday=True))
    solution = Solution(parse_board("caute/xxsir/xdezx/xxsxx/xxxxx"), words)
    lessons = review(Outcome(GOGGLE, solution, {"creatures"}, {}, 0), stems).lessons
    assert sum(miss.word in forms for lesson in lessons for miss in lesson.words) == 1
