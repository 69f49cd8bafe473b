"""Changing a table that others may be changing too."""

from collections.abc import Callable, Collection
from datetime import datetime

from shared.engine.kinds import TABLE_KINDS
from shared.game.match import Match
from shared.game.match_records import MatchRecord
from shared.game.members import Member
from shared.game.table import Table
from shared.store.documents import Versioned, contended
from shared.store.items import Items
from shared.store.matches import Matches
from shared.store.parts import Memberships
from shared.store.tables import Tables


def save_table(items: Items, table: Table, over_revision: int, now: datetime) -> bool:
    """False when someone else got there first. Each save starts the table's idle life afresh."""
    return Tables(items).save(table, over_revision, expires=now + TABLE_KINDS[table.kind].idle_life)


def change_table(
    items: Items, read: Versioned[Table], change: Callable[[Table], Table], now: datetime
) -> Versioned[Table]:
    """Apply `change` to the newest table. It may be applied again to a table that already has it."""
    attempts = contended()
    while next(attempts):
        changed = change(read.value)
        if changed == read.value:
            break
        if save_table(items, changed, read.revision, now):
            return Versioned(changed, read.revision + 1)
        read = Tables(items).get(changed.code, now) or read
    return read


def record_match(items: Items, read: Versioned[Table], match: Match) -> MatchRecord:
    """Copy one of the table's matches, which must have a round, to where it outlives the table."""
    return Matches(items).save(MatchRecord.of(read.value, match, read.revision))


def copy_memberships(items: Items, read: Versioned[Table], members: Collection[Member]) -> None:
    """Tell what outlives the table that these members have changed: their own lists, and the matches."""
    for member in members:
        if member.player.has_account:
            Memberships(items).save(member.player.id, read.value.code, member.status, read.revision)
    if read.value.match.rounds:
        record_match(items, read, read.value.match)
    if any(member.neutral_number for member in members):
        for record in Matches(items).of_table(read.value.code):
            if record.with_names_hidden_as(members) != record:
                Matches(items).change(record, lambda kept: kept.with_names_hidden_as(members))
