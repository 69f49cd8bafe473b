"""A player's part at a table: seated, left or removed.

The table says so for as long as it is open. A copy under the player says so afterwards, and is how a download
or an erasure finds their tables.
"""

from __future__ import annotations

from collections.abc import Collection
from datetime import datetime
from typing import TYPE_CHECKING

from shared.store.items import Items
from shared.store.parts import Memberships
from shared.store.rounds import Rounds
from shared.store.schedules import Schedules
from shared.store.tables import Tables

if TYPE_CHECKING:
    from shared.game.members import Status
    from shared.game.round import Round
    from shared.game.standings import Player
    from shared.game.table import Table


def membership_at(items: Items, code: str, player: Player, now: datetime) -> Status | None:
    """None for somebody who never sat there."""
    read = Tables(items).get(code, now)
    return _membership_in(read.value, player) if read else Memberships(items).at_table(player.id, code)


def removed_from(items: Items, codes: Collection[str], player: Player, now: datetime) -> set[str]:
    """The codes, among these, of the tables at which `part_at` is "removed"."""
    tables = Tables(items).get_many(codes, now)
    parts = {code: _membership_in(table, player) for code, table in tables.items()}
    parts |= Memberships(items).at_tables(player.id, (code for code in codes if code not in tables))
    return {code for code, part in parts.items() if part == "removed"}


def tables_ever_joined(items: Items, player: Player) -> set[str]:
    """The second list covers a table of format 1 that the upgrade has yet to reach."""
    return {*Memberships(items).codes_of(player.id), *Tables(items).codes_of(player)}


def running_rounds(items: Items, player: Player, now: datetime) -> list[Round]:
    """The public round, and the live round of each table that the player has ever joined."""
    tables = Tables(items).get_many(sorted(tables_ever_joined(items, player)), now).values()
    slots = [Schedules(items).get().value.open_slot(now), *(table.match.live for table in tables)]
    return [round_ for slot in slots if slot and (round_ := Rounds(items).get(slot.round_id))]


def _membership_in(table: Table, player: Player) -> Status | None:
    member = table.member(player.id)
    return member.status if member else None
