"""Adding and barring words.

A language is named by its code, since arguments are pickled on their way to a running game.
"""

from collections.abc import Callable, Mapping, Set

from infra.admin.errors import AdminError
from infra.admin.installation import Installation
from infra.admin.rounds import open_a_round
from shared.game.languages import LANGUAGES
from shared.site.model import MOST_EDITS, Demand, WordEdits
from shared.site.store import EditedWords, Suggestions

Edit = Callable[[WordEdits, Set[str]], WordEdits]


def edits(game: Installation, code: str) -> WordEdits:
    return EditedWords(game.items).get(LANGUAGES[code]).value


def change(
    game: Installation,
    edit: Edit,
    words: Set[str],
    code: str,
    spellings: Mapping[str, str] | None = None,
) -> WordEdits:
    def within_limit(before: WordEdits) -> WordEdits:
        after = edit(before, words).spelled(spellings or {})
        if (total := len(after.added) + len(after.barred)) > MOST_EDITS:
            raise AdminError(f"That makes {total:,} added and barred words, and the limit is {MOST_EDITS:,}.")
        return after

    after = EditedWords(game.items).change(within_limit, LANGUAGES[code])
    for word in words & suggestions(game, code).keys():
        Suggestions(game.items).forget(word, LANGUAGES[code])
    # The next board is already made. This has it made again now, not at the next tick.
    open_a_round(game)
    return after


def suggestions(game: Installation, code: str) -> dict[str, int]:
    return {word: demand.players for word, demand in demands(game, code).items()}


def demands(game: Installation, code: str) -> dict[str, Demand]:
    return Suggestions(game.items).waiting(LANGUAGES[code])


def dismiss(game: Installation, words: Set[str], code: str) -> Set[str]:
    """Returns those that were waiting."""
    waiting = words & suggestions(game, code).keys()
    for word in waiting:
        Suggestions(game.items).dismiss(word, LANGUAGES[code])
    return waiting
