from itertools import product

from shared.game.rules import BOGGLE, GOGGLE
from shared.game.standings import Player, Sheet, count_finders, rank
from shared.results.model import mark_words

ONE_POINTERS = ["ab" + "".join(pair) for pair in product("cdefghil", repeat=2)]


def sheets_of(**words):
    return [Sheet(Player(f"id-{name}", name), tuple(found)) for name, found in words.items()]


def standings(rules, **words):
    sheets = sheets_of(**words)
    return rank(sheets, count_finders(sheets), rules)


def marks(rules, own, viewers):
    finders = count_finders(sheets_of(own=own, viewer=viewers))
    return {mark.word: mark for mark in mark_words(own, viewers, finders, rules)}


def test_equal_scores_share_a_rank_and_the_next_is_skipped():
    ranked = standings(GOGGLE, dee=["rest"], Cy=["madam"], bob=["quite"], zoe=["kayak"])
    assert [(each.player.name, each.rank) for each in ranked] == [
        ("zoe", 1),
        ("bob", 2),
        ("Cy", 2),
        ("dee", 4),
    ]


def test_the_average_is_the_score_over_the_words_that_count():
    [ann] = standings(GOGGLE, ann=["bake", "waxed"])
    assert (ann.score, ann.average) == (9, 4.5)


def test_a_fifty_first_word_is_listed_but_never_lowers_the_average():
    [fifty] = standings(GOGGLE, ann=["kayak", *ONE_POINTERS[:49]])
    [more] = standings(GOGGLE, ann=["kayak", *ONE_POINTERS[:50]])
    assert (more.word_count, more.counted_count, more.average) == (51, 50, fifty.average)


def test_a_player_with_no_words_averages_nothing():
    assert standings(GOGGLE, ann=[])[0].average == 0


def test_a_shared_word_scores_for_both_in_goggle():
    assert [each.score for each in standings(GOGGLE, ann=["bake"], bob=["bake"])] == [3, 3]


def test_a_shared_word_scores_for_nobody_in_boggle():
    ann, bob = ["pat", "plate", "plastering"], ["pat", "strangers"]
    assert [each.score for each in standings(BOGGLE, ann=ann, bob=bob)] == [13, 11]
    assert [word for word, mark in marks(BOGGLE, ann, bob).items() if not mark.counted] == ["pat"]


def test_words_are_marked_as_unique_or_found_by_the_viewer_best_first():
    marked = marks(GOGGLE, ["bake", "waxed"], ["bake", "rest"])
    assert [(mark.word, mark.points, mark.unique, mark.mine) for mark in marked.values()] == [
        ("waxed", 6, True, False),
        ("bake", 3, False, True),
    ]


def test_words_outside_the_best_fifty_are_marked_as_not_counting():
    marked = marks(GOGGLE, ONE_POINTERS, [])
    assert [word for word, mark in marked.items() if not mark.counted] == ONE_POINTERS[50:]
