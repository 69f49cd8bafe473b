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
from shared.store.accounts import Accounts, GuestCheck
from shared.store.bans import Bans
from shared.store.departures import DeletedAccounts
from shared.store.documents import contended
from shared.store.histories import Histories
from shared.store.items import Items
from shared.store.sheets import Sheets

_NOTED_EVERY = timedelta(days=1)
# Twice as long as the guests function may run.
_CLAIM_LIFE = timedelta(seconds=30)


def enrol_guest(
    items: Items,
    player: Player,
    display_name: str,
    only_table: str | None,
    now: datetime,
    *,
    only_challenge: bool = False,
) -> None:
    Accounts(items).queue(GuestCheck(player.id, now + GUEST_IDLE_LIFE))
    Accounts(items).change(
        player, lambda _: Account(display_name, Guest(player.name, now, only_table, only_challenge))
    )


def guest_behind(items: Items, secret: str, now: datetime) -> Player | None:
    """Only while they are a guest who may play. A deleted guest's handle may be somebody else's by now."""
    player_id = Accounts(items).id_behind(secret, now)
    if not player_id or not (guest := Accounts(items).guest(player_id)):
        return None
    return Player(player_id, guest.handle) if may_play(items, player_id) else None


def may_play(items: Items, player_id: str) -> bool:
    return not DeletedAccounts(items).has(player_id) and not Bans(items).has(player_id)


def claim_password(items: Items, player: Player, clock: Callable[[], datetime]) -> Claim | None:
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
    while next(attempts) and (guest := Accounts(items).change(player, claimed).guest):
        if guest.claim and guest.claim.holder == holder:
            return guest.claim
    return None


def release_password(items: Items, player: Player, claim: Claim) -> None:
    def released(account: Account) -> Account:
        if account.guest is None or account.guest.claim != claim:
            return account
        return replace(account, guest=replace(account.guest, claim=None))

    Accounts(items).change(player, released)


def note_visit(items: Items, player: Player, now: datetime) -> Account:
    def visited(account: Account) -> Account:
        if account.guest is None or now - account.guest.seen_at < _NOTED_EVERY:
            return account
        return replace(account, guest=replace(account.guest, seen_at=now))

    return Accounts(items).change(player, visited)


def check_guest(items: Items, check: GuestCheck, now: datetime) -> None:
    if guest := Accounts(items).guest(check.player_id):
        player = Player(check.player_id, guest.handle)
        # A visit is noted only once a day, so the last may have been up to a day later.
        idle_by = max([guest.seen_at + _NOTED_EVERY, *_times_of_play(items, player, now)]) + GUEST_IDLE_LIFE
        if idle_by <= now:
            ask_to_erase(items, player, now)
        else:
            Accounts(items).queue(GuestCheck(player.id, idle_by))
    Accounts(items).dequeue(check)


def last_active(items: Items, player: Player, guest: Guest, now: datetime) -> datetime:
    return max([guest.seen_at, *_times_of_play(items, player, now)])


def _times_of_play(items: Items, player: Player, now: datetime) -> Iterator[datetime]:
    """A word leaves no note of a visit, so look at the last finished round and at those that are running."""
    yield from (played.ends_at for played in islice(Histories(items).newest(player.id, at_tables=True), 1))
    for round_ in running_rounds(items, player, now):
        if Sheets(items).get(round_, player).words:
            yield round_.ends_at
