"""Closing a table on the operator's word. It then stands as one does that was idle for too long."""

from datetime import datetime, timedelta

from shared.engine.clearing import check_later
from shared.engine.table_changes import copy_memberships
from shared.game.table import Table
from shared.store.documents import contended
from shared.store.items import Items
from shared.store.tables import Tables

# The operator's clock may be ahead of the functions'.
_BACKDATED = timedelta(days=1)
# By then, no request that found the table open is still at work.
_SETTLED = timedelta(minutes=10)


def close_table(items: Items, code: str, now: datetime) -> Table | None:
    """The table as it last was, or None if it is not open. A round that has begun runs on, and is counted."""
    attempts, table = contended(), None
    while next(attempts) and (read := Tables(items).get(code, now)):
        table = read.value
        copy_memberships(items, read, [member for member in table.members if not member.is_copied])
        if Tables(items).save(table, read.revision, expires=now - _BACKDATED):
            check_later(items, code, tuple(each.player.id for each in table.members), now + _SETTLED, now)
            break
    return table
