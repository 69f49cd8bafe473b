"""Changing a table that others may be changing too."""

from __future__ import annotations

from collections.abc import Callable, Collection
from datetime import datetime

from shared.storage.documents import Versioned
from shared.storage.items import Items, StoreBusyError
from shared.tables.kind import TABLE_KINDS
from shared.tables.match import Match, Member
from shared.tables.matches import Matches
from shared.tables.memberships import Memberships
from shared.tables.model import MatchRecord, Table
from shared.tables.store import Tables


def save_table(items: Items, table: Table, over_revision: int, now: datetime) -> bool:
    """False when someone else got there first. Each save starts the table's idle life afresh."""
    return Tables(items).save(table, over_revision, closes_at(table, now))


def change_table(
    items: Items, read: Versioned[Table], change: Callable[[Table], Table], now: datetime
) -> Versioned[Table]:
    """Apply `change` to the newest table. It may be applied again to a table that already has it."""

    def edited(newest: Versioned[Table]) -> tuple[Table, datetime] | None:
        table = change(newest.value)
        return None if table == newest.value else (table, closes_at(table, now))

    # The caller's copy is nearly always the newest, which saves a read.
    if (changed := change(read.value)) == read.value:
        return read
    if save_table(items, changed, read.revision, now):
        return Versioned(changed, read.revision + 1)
    if stored := Tables(items).change(changed.code, now, edited):
        return stored
    raise StoreBusyError("The table has closed.")


def closes_at(table: Table, now: datetime) -> datetime:
    return now + TABLE_KINDS[table.kind].idle_life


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
