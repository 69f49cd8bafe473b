"""What follows from published results. Each kind of round lists the steps that it wants."""

from collections.abc import Callable
from datetime import datetime, timedelta

from shared.engine.hall import hall_of_fame
from shared.engine.history import note_host
from shared.engine.kinds import KINDS
from shared.engine.kinds.kind import Update
from shared.engine.personal_records import note_showings
from shared.engine.rating import rate
from shared.engine.table_rounds import continue_league
from shared.engine.totals import count_round
from shared.game.hall import PLACES
from shared.game.round import Round
from shared.store.archive import Summary
from shared.store.closings import FIRST_EDITION
from shared.store.results import Edition
from shared.store.store import Store

_EMPTY_ROUND_KEPT = timedelta(days=7)
# Far longer than submit-word can live.
_LAST_WRITE_AFTER = timedelta(minutes=2)


def file_away(store: Store, round_: Round, edition: Edition, clock: Callable[[], datetime]) -> None:
    for update in KINDS[round_.kind].updates:
        _STEPS[update](store, round_, edition, clock)


def _archive(store: Store, round_: Round, edition: Edition, clock: Callable[[], datetime]) -> None:
    page = store.results.page(edition, 0)
    if page and (page.player_count or edition.number > FIRST_EDITION):
        summary = Summary(round_, edition.number, page.player_count, page.standings[:PLACES])
        store.archive.save(summary)
        last = store.archive.last()
        is_late = last is not None and last.cursor > summary.cursor
        if is_late or edition.number > FIRST_EDITION:
            store.digests.drop()
        hall_of_fame(store)
    else:
        store.results.expire_empty(edition, clock() + _EMPTY_ROUND_KEPT)
        store.rounds.expire(round_.id, clock() + _EMPTY_ROUND_KEPT)
        # A banned player's sheet, or a late one, holds a name that no erasure would find outside the archive.
        if clock() < round_.ends_at + _LAST_WRITE_AFTER:
            store.rounds.queue_for(round_.id, round_.ends_at + _LAST_WRITE_AFTER)
        else:
            store.sheets.delete_all(round_)


def _count_and_rate(store: Store, round_: Round, edition: Edition, clock: Callable[[], datetime]) -> None:
    record = count_round(store, round_, edition, clock())
    if record is None:
        return
    note_host(store, record, round_, edition)
    if record.match.finished:
        # Readers of a finished match wait for its rating, so that goes last.
        note_showings(store, record, round_.rules)
        rate(store, record)


def _start_next_round(store: Store, round_: Round, edition: Edition, clock: Callable[[], datetime]) -> None:
    """After a round that nobody played, the next waits until a member looks in."""
    was_played = any(standing.word_count for standing in store.results.standings(edition))
    if was_played and (read := store.tables.get(round_.table or "", clock())):
        continue_league(store, read, clock)


_STEPS: dict[Update, Callable[[Store, Round, Edition, Callable[[], datetime]], None]] = {
    "archive": _archive,
    "match": _count_and_rate,
    "next round": _start_next_round,
}
