"""Finding who is present costs more the more sit at a table, and so many more ask. A crowd shares it.

The table itself is always read. Only who is present, and their word counts, can be that second old.
"""

from functions.api.cache import cached
from functions.views.table import TableView
from functions.wiring import clock, items
from shared.tables.session import TableSession
from shared.tables.store import Presence, Tables

LARGEST_WITHOUT_SHARING = 30


def polled_view(session: TableSession, shared: Presence | None) -> TableView:
    presence = shared
    if presence is None or presence.revision != session.read.revision:
        table, counts = session.table, session.word_counts()
        presence = Presence(table.code, session.read.revision, clock(), table, session.seen, counts)
        if len(table.seated) <= LARGEST_WITHOUT_SHARING:
            return TableView.of(table, presence.seen, counts, presence.taken_at)
        Tables(items()).share(presence)
    return _view_of(presence).model_copy(update={"server_time": clock()})


@cached(8)
def _view_of(presence: Presence) -> TableView:
    return TableView.of(presence.table, presence.seen, presence.word_counts, presence.taken_at)
