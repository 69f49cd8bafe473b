"""Each player's display name; and guests' links, their daily counts, and when to look for idle ones."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from itertools import takewhile

from shared.game.accounts import Account, Guest, Link
from shared.game.standings import Player
from shared.store.conditions import Has, missing_or_below
from shared.store.documents import Document, has_expired, sortable
from shared.store.items import Items, Key, number
from shared.store.players import player_key
from shared.store.queues import Unreadable, entries
from shared.store.schema import EXPIRY, FORMAT

_GUESTS = "GUESTS"
_RENAMES = Key("GOGGLE", "RENAMES")
_COUNT_KEPT = timedelta(days=2)


@dataclass(frozen=True)
class GuestCheck:
    """A note to see, at that time, whether this guest has been idle for too long."""

    player_id: str
    due_at: datetime


_ACCOUNT = Document(Account)
_CHECK = Document(GuestCheck)
_LINK = Document(Link)
_PLAYER_ID = Document(str)


class Accounts:
    def __init__(self, items: Items) -> None:
        self._items = items

    def get(self, player: Player) -> Account:
        return _ACCOUNT.read(self._items, _key(player.id)) or Account(player.name)

    def guest(self, player_id: str) -> Guest | None:
        account = _ACCOUNT.read(self._items, _key(player_id))
        return account.guest if account else None

    def is_stored(self, player_id: str) -> bool:
        return self._items.get(_key(player_id)) is not None

    def get_many(self, players: Iterable[Player]) -> dict[Player, Account]:
        keys = {player: _key(player.id) for player in players}
        found = self._items.get_many({key for player, key in keys.items() if player.has_account})
        return {
            player: _ACCOUNT.unpack(found[key]) if key in found else Account(player.name)
            for player, key in keys.items()
        }

    def display_names(self, players: Iterable[Player]) -> dict[Player, str]:
        return {player: account.display_name for player, account in self.get_many(players).items()}

    def change(self, player: Player, edit: Callable[[Account], Account]) -> Account:
        return _ACCOUNT.change(self._items, _key(player.id), Account(player.name), edit)

    def note_rename(self) -> None:
        """Call this after the change, since a reader looks here first."""
        # Counted, so that a write which lands twice cannot bring back an earlier value.
        self._items.update(_RENAMES, assign={"v": number(FORMAT)}, add={"renames": number(1)})

    def last_rename(self) -> str:
        item = self._items.get(_RENAMES)
        return str(item["renames"]["N"]) if item else ""

    def count_guest(self, now: datetime, most: int, code: str | None = None) -> bool:
        """False when that many have been counted on this date in UTC: by that code, or else in all."""
        kept = {"v": number(FORMAT), EXPIRY: number(int((now + _COUNT_KEPT).timestamp()))}
        counted = self._items.update(
            _count_key(now, code),
            assign=kept,
            add={"made": number(1)},
            when=missing_or_below("made", most),
        )
        return counted is not None

    def uncount_guest(self, counted_at: datetime, code: str | None = None) -> None:
        key = _count_key(counted_at, code)
        self._items.update(key, assign={"v": number(FORMAT)}, add={"made": number(-1)}, when=Has("made"))

    def id_behind(self, secret: str, now: datetime) -> str | None:
        """The guest whom a recent request made, or to whom a link's code was given."""
        item = self._items.get(_secret_key(secret))
        return _PLAYER_ID.unpack(item) if item and not has_expired(item, now) else None

    def note_secret(self, secret: str, player: Player, until: datetime) -> None:
        self._items.put(_PLAYER_ID.pack(_secret_key(secret), player.id, until))

    def link(self, player: Player, now: datetime) -> Link | None:
        item = self._items.get(_link_key(player))
        return _LINK.unpack(item) if item and not has_expired(item, now) else None

    def put_link(self, player: Player, link: Link) -> None:
        self._items.put(_LINK.pack(_link_key(player), link, link.expires_at))

    def change_link(self, player: Player, edit: Callable[[Link], Link]) -> None:
        _LINK.rewrite(self._items, _link_key(player), edit)

    def queue(self, check: GuestCheck) -> None:
        self._items.put(_CHECK.pack(_check_key(check), check))

    def checks_due_by(self, moment: datetime, unreadable: Unreadable | None = None) -> Iterator[GuestCheck]:
        earliest = entries(_CHECK, self._items.query(_GUESTS, page_size=10), unreadable)
        return takewhile(lambda check: check.due_at <= moment, earliest)

    def dequeue(self, check: GuestCheck) -> None:
        self._items.delete(_check_key(check))


def _key(player_id: str) -> Key:
    return player_key(player_id, "ACCOUNT")


def _link_key(player: Player) -> Key:
    return player_key(player.id, "LINK")


def _count_key(now: datetime, code: str | None) -> Key:
    date = now.date().isoformat()
    return Key("GUESTS-MADE", f"{date}#{code}" if code else date)


def _secret_key(secret: str) -> Key:
    """Whoever knows the secret can sign in as its guest, so only a hash is stored."""
    return Key(f"GUEST-REQUEST#{sha256(secret.encode()).hexdigest()}", "GUEST")


def _check_key(check: GuestCheck) -> Key:
    return Key(_GUESTS, f"{sortable(check.due_at)}#{check.player_id}")
