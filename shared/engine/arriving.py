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
from shared.game.table_errors import TableError
from shared.store.arrivals import Arrival
from shared.store.documents import Versioned
from shared.store.items import StoreBusyError
from shared.store.store import Store

_WAIT_SECONDS = (0.1, 0.6)
_TURNS = 15


def arrive(
    store: Store, read: Versioned[Table], arrival: Arrival, clock: Callable[[], datetime]
) -> Versioned[Table]:
    code, player = read.value.code, arrival.player
    if read.value.member(player.id):
        return change_table(store, read, lambda table: _seating(table, arrival), clock())
    if not store.arrivals.waiting(code, clock()) and (saved := _try(store, read, arrival, (), clock())):
        return saved
    store.arrivals.add(code, arrival)
    try:
        for _ in range(_TURNS):
            time.sleep(random.uniform(*_WAIT_SECONDS))
            read = store.tables.get(code, clock()) or read
            if read.value.member(player.id):
                return read
            if saved := _try(store, read, arrival, store.arrivals.waiting(code, clock()), clock()):
                return saved
        raise StoreBusyError("The table kept changing.")
    finally:
        store.arrivals.remove(code, player.id)


def _try(
    store: Store, read: Versioned[Table], own: Arrival, waiting: Iterable[Arrival], now: datetime
) -> Versioned[Table] | None:
    table = read.value
    for each in waiting:
        # Somebody who has been seated, and has left since, must not be seated again.
        if not table.member(each.player.id):
            # Their own request tells them why not.
            with suppress(TableError):
                table = _seating(table, each)
    table = _seating(table, own)
    return Versioned(table, read.revision + 1) if save_table(store, table, read.revision, now) else None


def _seating(table: Table, arrival: Arrival) -> Table:
    return screened(table.joined_by(arrival.player, arrival.display_name, watches=arrival.watches))
