"""The words that the operator has added or barred."""

from collections.abc import Callable

from shared.game.language import Language
from shared.game.languages import ENGLISH
from shared.game.word_edits import WordEdits
from shared.store.documents import Document, Versioned
from shared.store.items import Items, Key
from shared.store.language_keys import in_language

_EDITS = Document(WordEdits)


class EditedWords:
    def __init__(self, items: Items) -> None:
        self._items = items

    def get(self, language: Language = ENGLISH) -> Versioned[WordEdits]:
        return _EDITS.read_versioned(self._items, _key(language), WordEdits())

    def change(self, edit: Callable[[WordEdits], WordEdits], language: Language = ENGLISH) -> WordEdits:
        return _EDITS.change(self._items, _key(language), WordEdits(), edit)


def _key(language: Language) -> Key:
    return Key("GOGGLE", in_language("WORDS", language))
