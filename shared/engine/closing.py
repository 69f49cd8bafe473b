"""Closing a round: read the sheets once, rank them, write the results, publish."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta

from shared.engine.deadline import MARGIN, margin_after
from shared.engine.entrants import entrants
from shared.engine.filing import file_away
from shared.engine.kinds import KINDS
from shared.engine.lease import Lease, StoppedError
from shared.engine.table_rounds import discard_if_stray
from shared.game.records import Played
from shared.game.round import Round
from shared.game.standings import Sheet, count_finders, rank
from shared.lexicon.words import spellings
from shared.store.closings import FIRST_VERSION, Closing, Closings
from shared.store.histories import Histories
from shared.store.items import Items
from shared.store.readings import Snapshots
from shared.store.results import Result, Results, ResultsVersion, rows_by_word
from shared.store.rounds import Due, Rounds
from shared.store.shards import Cursor

# Far longer than a closer can live, so that a slow one never finds the reading gone and makes another.
_SNAPSHOT_KEPT = timedelta(days=1)


def close(items: Items, due: Due, clock: Callable[[], datetime], stop_by: datetime) -> bool:
    """Take the closing of a round as far as time allows. True when nothing is left to do."""
    now, round_ = clock(), Rounds(items).get(due.round_id)
    is_due = now >= due.ends_at + (margin_after(round_) if round_ else MARGIN)
    if not is_due and not (round_ and round_.is_stopped):
        return False
    if round_ is None:
        # Its dealer died half-way.
        Rounds(items).expire(due.round_id, clock())
    elif not discard_if_stray(items, round_, clock):
        lease = Lease(Closings(items), round_.id, clock, stop_by)
        try:
            closing = lease.take()
            version = ResultsVersion.of(round_, closing.edition)
            chunk_count = closing.chunks_written
            if closing.published != version.number:
                chunk_count = _write_results(items, round_, closing, lease)
                Closings(items).publish(round_.id, version.number)
        except StoppedError:
            return False
        file_away(items, round_, version, clock)
        Snapshots(items).expire(round_.id, version.number, chunk_count, clock() + _SNAPSHOT_KEPT)
        if version.number not in (FIRST_VERSION, due.rescore):
            Rounds(items).dequeue(Due(round_.id, round_.ends_at, version.number))
    Rounds(items).dequeue(due)
    return True


def _write_results(items: Items, round_: Round, closing: Closing, lease: Lease) -> int:
    version = ResultsVersion.of(round_, closing.edition)

    def walk(start: Cursor) -> Iterator[tuple[Cursor, Sheet]]:
        if version.number == FIRST_VERSION:
            return entrants(items, round_, start)
        # The sheets may hold words that came too late, so a rescore starts from what was published.
        published = Results(items).walk(ResultsVersion.of(round_, version.number - 1), start)
        return ((place, sheet) for place, sheet in published if sheet.player.id not in closing.struck)

    chunks = []
    for chunk in Snapshots(items).take(round_.id, version.number, walk):
        chunks.append(chunk)
        lease.keep()

    def sheets() -> Iterator[Sheet]:
        for chunk in chunks:
            lease.keep()
            yield from chunk.sheets()

    finders = count_finders(sheets())
    standings = rank(sheets(), finders, round_.rules, round_.head_starts)
    positions = {standing.player.id: position for position, standing in enumerate(standings)}
    spelled = spellings(finders, round_.rules.played_in)
    unplaced = Played.unplaced(round_, version.number, len(standings))
    for index in range(closing.chunks_written, len(chunks)):
        lease.keep()
        placed = [(positions[sheet.player.id], sheet) for sheet in chunks[index].sheets()]
        Results(items).save_players(version, (Result(standings[at], at, sheet.words) for at, sheet in placed))
        people = [(standings[at], sheet) for at, sheet in placed if sheet.player.has_account]
        Histories(items).save(
            (row.player.id, unplaced.by(row, sheet, round_, finders, spelled)) for row, sheet in people
        )
        if version.number == FIRST_VERSION:
            Histories(items).save_names(row.player for row, _ in people)
        Closings(items).record_progress(round_.id, version.number, index + 1)
    Histories(items).save((player_id, unplaced) for player_id in closing.struck)
    if KINDS[round_.kind].has_reveal:
        Results(items).save_found_by(
            version, rows_by_word((positions[each.player.id], each) for each in sheets())
        )
    Results(items).save_standings(version, standings, finders)
    return len(chunks)
