"""A guest's life: made with a name alone, noted while they play, and erased once they have long been idle."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice

from shared.engine.erasing import ask_to_erase
from shared.engine.taking_part import running_rounds
from shared.game.accounts import GUEST_IDLE_LIFE, Account, Claim, Guest
from shared.game.standings import Player
from shared.store.accounts import GuestCheck
from shared.store.documents import contended
from shared.store.store import Store

_NOTED_EVERY = timedelta(days=1)
# Twice as long as the guests function may run.
_CLAIM_LIFE = timedelta(seconds=30)


def enrol_guest(
    store: Store,
    player: Player,
    display_name: str,
    only_table: str | None,
    now: datetime,
    *,
    only_challenge: bool = False,
) -> None:
    store.accounts.queue(GuestCheck(player.id, now + GUEST_IDLE_LIFE))
    store.accounts.change(
        player, lambda _: Account(display_name, Guest(player.name, now, only_table, only_challenge))
    )


def guest_behind(store: Store, secret: str, now: datetime) -> Player | None:
    """Only while they are a guest who may play. A deleted guest's handle may be somebody else's by now."""
    player_id = store.accounts.id_behind(secret, now)
    if not player_id or not (guest := store.accounts.guest(player_id)):
        return None
    return Player(player_id, guest.handle) if may_play(store, player_id) else None


def may_play(store: Store, player_id: str) -> bool:
    return not store.departures.is_marked(player_id) and not store.bans.has(player_id)


def claim_password(store: Store, player: Player, clock: Callable[[], datetime]) -> Claim | None:
    """Wait for the sole right to set a guest's password. None if they are not a guest, or no longer one.

    Signing a guest in sets a random password, which must never land on the one that keeps the account.
    """
    holder = secrets.token_hex(8)

    def claimed(account: Account) -> Account:
        guest, now = account.guest, clock()
        if guest is None or (guest.claim and now < guest.claim.until):
            return account
        return replace(account, guest=replace(guest, claim=Claim(holder, now + _CLAIM_LIFE)))

    attempts = contended()
    while next(attempts) and (guest := store.accounts.change(player, claimed).guest):
        if guest.claim and guest.claim.holder == holder:
            return guest.claim
    return None


def release_password(store: Store, player: Player, claim: Claim) -> None:
    def released(account: Account) -> Account:
        if account.guest is None or account.guest.claim != claim:
            return account
        return replace(account, guest=replace(account.guest, claim=None))

    store.accounts.change(player, released)


def note_visit(store: Store, player: Player, now: datetime) -> Account:
    def visited(account: Account) -> Account:
        if account.guest is None or now - account.guest.seen_at < _NOTED_EVERY:
            return account
        return replace(account, guest=replace(account.guest, seen_at=now))

    return store.accounts.change(player, visited)


def check_guest(store: Store, check: GuestCheck, now: datetime) -> None:
    if guest := store.accounts.guest(check.player_id):
        player = Player(check.player_id, guest.handle)
        # A visit is noted only once a day, so the last may have been up to a day later.
        idle_by = max([guest.seen_at + _NOTED_EVERY, *_times_of_play(store, player, now)]) + GUEST_IDLE_LIFE
        if idle_by <= now:
            ask_to_erase(store, player, now)
        else:
            store.accounts.queue(GuestCheck(player.id, idle_by))
    store.accounts.dequeue(check)


def last_active(store: Store, player: Player, guest: Guest, now: datetime) -> datetime:
    return max([guest.seen_at, *_times_of_play(store, player, now)])


def _times_of_play(store: Store, player: Player, now: datetime) -> Iterator[datetime]:
    """A word leaves no note of a visit, so look at the last finished round and at those that are running."""
    yield from (played.ends_at for played in islice(store.histories.newest(player.id, at_tables=True), 1))
    for round_ in running_rounds(store, player, now):
        if store.sheets.get(round_, player).words:
            yield round_.ends_at
