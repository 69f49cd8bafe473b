"""What follows from published results. Each kind of round lists the steps that it wants."""

from collections.abc import Callable
from datetime import datetime, timedelta

from shared.engine.hall import hall_of_fame
from shared.engine.history import note_host
from shared.engine.kinds import KINDS
from shared.engine.kinds.kind import Update
from shared.engine.personal_records import note_match_stats
from shared.engine.rating import rate
from shared.engine.table_rounds import continue_league
from shared.engine.totals import count_round
from shared.game.hall import PLACES
from shared.game.round import Round
from shared.store.archive import Archive, ArchivedRound
from shared.store.closings import FIRST_VERSION
from shared.store.digests import Digests
from shared.store.items import Items
from shared.store.results import Results, ResultsVersion
from shared.store.rounds import Rounds
from shared.store.sheets import Sheets
from shared.store.tables import Tables

_EMPTY_ROUND_KEPT = timedelta(days=7)
# Far longer than submit-word can live.
_LAST_WRITE_AFTER = timedelta(minutes=2)


def file_away(items: Items, round_: Round, version: ResultsVersion, clock: Callable[[], datetime]) -> None:
    for update in KINDS[round_.kind].updates:
        _STEPS[update](items, round_, version, clock)


def _archive(items: Items, round_: Round, version: ResultsVersion, clock: Callable[[], datetime]) -> None:
    page = Results(items).page(version, 0)
    if page and (page.player_count or version.number > FIRST_VERSION):
        summary = ArchivedRound(round_, version.number, page.player_count, page.standings[:PLACES])
        Archive(items).save(summary)
        last = Archive(items).last()
        is_late = last is not None and last.cursor > summary.cursor
        if is_late or version.number > FIRST_VERSION:
            Digests(items).drop()
        hall_of_fame(items)
    else:
        Results(items).expire_empty(version, clock() + _EMPTY_ROUND_KEPT)
        Rounds(items).expire(round_.id, clock() + _EMPTY_ROUND_KEPT)
        # A banned player's sheet, or a late one, holds a name that no erasure would find outside the archive.
        if clock() < round_.ends_at + _LAST_WRITE_AFTER:
            Rounds(items).queue_for(round_.id, round_.ends_at + _LAST_WRITE_AFTER)
        else:
            Sheets(items).delete_all(round_)


def _count_and_rate(
    items: Items, round_: Round, version: ResultsVersion, clock: Callable[[], datetime]
) -> None:
    record = count_round(items, round_, version, clock())
    if record is None:
        return
    note_host(items, record, round_, version)
    if record.match.finished:
        # Readers of a finished match wait for its rating, so that goes last.
        note_match_stats(items, record, round_.rules)
        rate(items, record)


def _start_next_round(
    items: Items, round_: Round, version: ResultsVersion, clock: Callable[[], datetime]
) -> None:
    """After a round that nobody played, the next waits until a member looks in."""
    was_played = any(standing.word_count for standing in Results(items).standings(version))
    if was_played and (read := Tables(items).get(round_.table or "", clock())):
        continue_league(items, read, clock)


_STEPS: dict[Update, Callable[[Items, Round, ResultsVersion, Callable[[], datetime]], None]] = {
    "archive": _archive,
    "match": _count_and_rate,
    "next round": _start_next_round,
}
