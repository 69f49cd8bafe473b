"""Sitting down while a crowd does too.

A table is one item, and a write that loses a race for it is billed all the same. So newcomers who meet others
at the door note their arrival and wait a moment. The first to wake seats them all.
"""

import random
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime

from shared.engine.table_changes import change_table, save_table
from shared.engine.table_names import screened
from shared.game.table import Table
from shared.game.table_errors import RuleError
from shared.store.arrivals import PendingJoin, PendingJoins
from shared.store.documents import Versioned
from shared.store.items import Items, StoreBusyError
from shared.store.tables import Tables

_WAIT_SECONDS = (0.1, 0.6)
_TURNS = 15


def join_with_others(
    items: Items, read: Versioned[Table], pending: PendingJoin, clock: Callable[[], datetime]
) -> Versioned[Table]:
    code, player = read.value.code, pending.player
    if read.value.member(player.id):
        return change_table(items, read, lambda table: _seating(table, pending), clock())
    if not PendingJoins(items).waiting(code, clock()) and (saved := _try(items, read, pending, (), clock())):
        return saved
    PendingJoins(items).add(code, pending)
    try:
        for _ in range(_TURNS):
            time.sleep(random.uniform(*_WAIT_SECONDS))
            read = Tables(items).get(code, clock()) or read
            if read.value.member(player.id):
                return read
            if saved := _try(items, read, pending, PendingJoins(items).waiting(code, clock()), clock()):
                return saved
        raise StoreBusyError("The table kept changing.")
    finally:
        PendingJoins(items).remove(code, player.id)


def _try(
    items: Items, read: Versioned[Table], own: PendingJoin, waiting: Iterable[PendingJoin], now: datetime
) -> Versioned[Table] | None:
    table = read.value
    for each in waiting:
        # Somebody who has been seated, and has left since, must not be seated again.
        if not table.member(each.player.id):
            # Their own request tells them why not.
            with suppress(RuleError):
                table = _seating(table, each)
    table = _seating(table, own)
    return Versioned(table, read.revision + 1) if save_table(items, table, read.revision, now) else None


def _seating(table: Table, pending: PendingJoin) -> Table:
    return screened(table.joined_by(pending.player, pending.display_name, watches=pending.watches))
