"""The operator's banner, and the hour at which public rounds end."""

from collections.abc import Callable

from shared.game.club import Club
from shared.store.documents import Document
from shared.store.items import Items, Key

_KEY = Key("GOGGLE", "CLUB")
_CLUB = Document(Club)


class Clubs:
    def __init__(self, items: Items) -> None:
        self._items = items

    def get(self) -> Club:
        return _CLUB.read(self._items, _KEY) or Club()

    def change(self, edit: Callable[[Club], Club]) -> Club:
        return _CLUB.change(self._items, _KEY, Club(), edit)
