"""Dealing each date's board: ahead of time, or else when somebody first asks for it."""

from datetime import date, datetime, timedelta
from functools import cache
from itertools import islice
from random import Random, SystemRandom

from shared.daily.boards import GoalWords, is_fair, likely_boards
from shared.daily.kind import Daily
from shared.daily.model import DAILY, EASTMOST, WESTMOST, date_at, first_begins
from shared.daily.store import DAILY_SHARDS, Dailies
from shared.game.generator import TooFewWordsError
from shared.game.language import Language
from shared.game.solver import Solution
from shared.lexicon.words import letter_counts, word_graph
from shared.rounds.service import is_clean_board, make_board, new_round
from shared.rounds.store import Rounds
from shared.site.model import WordEdits
from shared.site.store import EditedWords
from shared.storage.items import Items

_AHEAD = timedelta(days=2)
_MOST_BOARDS_TRIED = 200


def deal_ahead(items: Items, now: datetime, language: Language) -> None:
    """For each date that it is somewhere on Earth, and the next two."""
    day = date_at(now, WESTMOST)
    while day <= date_at(now, EASTMOST) + _AHEAD:
        deal(items, day, language)
        day += timedelta(days=1)


def deal(items: Items, day: date, language: Language) -> None:
    """Unless the date has its board. A dealer that dies half-way leaves a round that nobody can find."""
    dailies, rules = Dailies(items, language), DAILY.in_language(language)
    if dailies.round_id(day):
        return
    # The system's randomness, so that nobody can work out tomorrow's board.
    solution = make_daily_board(day, EditedWords(items).get(language).value, SystemRandom(), language)
    round_ = new_round(Daily.name, rules, solution, first_begins(day), shards=DAILY_SHARDS)
    Rounds(items).create(round_, solution, closes=False)
    dailies.offer(day, round_.id)
    if dailies.round_id(day) != round_.id:
        Rounds(items).expire(round_.id, round_.starts_at)


def make_daily_board(day: date, edits: WordEdits, random: Random, language: Language) -> Solution:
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
