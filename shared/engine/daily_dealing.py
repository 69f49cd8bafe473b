"""Dealing each date's board: ahead of time, or else when somebody first asks for it."""

from datetime import date, datetime, timedelta
from functools import cache
from itertools import islice
from random import Random, SystemRandom

from shared.engine.dealer import is_clean_board, make_board, new_round
from shared.engine.kinds.daily import Daily
from shared.game.daily import DAILY
from shared.game.daily_board import GoalWords, is_fair, likely_boards
from shared.game.daily_calendar import EASTMOST, WESTMOST, date_at, first_begins
from shared.game.generator import TooFewWordsError
from shared.game.language import Language
from shared.game.languages import ENGLISH
from shared.game.solver import Solution
from shared.game.word_edits import WordEdits
from shared.lexicon.words import letter_counts, word_graph
from shared.store.dailies import DAILY_SHARDS, Dailies
from shared.store.items import Items
from shared.store.rounds import Rounds
from shared.store.word_edits import EditedWords

_AHEAD = timedelta(days=2)
_MOST_BOARDS_TRIED = 200


def deal_ahead(items: Items, now: datetime, language: Language = ENGLISH) -> None:
    """For each date that it is somewhere on Earth, and the next two."""
    day = date_at(now, WESTMOST)
    while day <= date_at(now, EASTMOST) + _AHEAD:
        deal(items, day, language)
        day += timedelta(days=1)


def deal(items: Items, day: date, language: Language = ENGLISH) -> None:
    """Unless the date has its board. A dealer that dies half-way leaves a round that nobody can find."""
    dailies, rules = Dailies(items).in_language(language), DAILY.in_language(language)
    if dailies.round_id(day):
        return
    solution = make_daily_board(day, EditedWords(items).get(language).value, SystemRandom(), language)
    round_ = new_round(Daily.name, rules, solution, first_begins(day), shards=DAILY_SHARDS)
    Rounds(items).create(round_, solution, closes=False)
    dailies.offer(day, round_.id)
    if dailies.round_id(day) != round_.id:
        Rounds(items).expire(round_.id, round_.starts_at)


def make_daily_board(day: date, edits: WordEdits, random: Random, language: Language = ENGLISH) -> Solution:
    rules = DAILY.in_language(language)
    likely = likely_boards(day, _goal_words(language), letter_counts(language), random)
    for board in islice(likely, _MOST_BOARDS_TRIED):
        solution = make_board(rules, edits, board)
        if is_fair(solution, day) and is_clean_board(board, rules):
            return solution
    raise TooFewWordsError(f"None of {_MOST_BOARDS_TRIED} boards would do for {day}.")


@cache
def _goal_words(language: Language) -> GoalWords:
    return GoalWords.among(word_graph(language))
