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
from shared.store.closings import FIRST_EDITION, Closing
from shared.store.results import Edition, Result, rows_by_word
from shared.store.rounds import Due
from shared.store.shards import Place
from shared.store.store import Store

# Far longer than a closer can live, so that a slow one never finds the reading gone and makes another.
_READING_KEPT = timedelta(days=1)


def close(store: Store, due: Due, clock: Callable[[], datetime], stop_by: datetime) -> bool:
    """Take the closing of a round as far as time allows. True when nothing is left to do."""
    now, round_ = clock(), store.rounds.get(due.round_id)
    is_due = now >= due.ends_at + (margin_after(round_) if round_ else MARGIN)
    if not is_due and not (round_ and round_.is_stopped):
        return False
    if round_ is None:
        # Its dealer died half-way.
        store.rounds.expire(due.round_id, clock())
    elif not discard_if_stray(store, round_, clock):
        lease = Lease(store.closings, round_.id, clock, stop_by)
        try:
            closing = lease.take()
            edition = Edition.of(round_, closing.edition)
            chunk_count = closing.chunks_written
            if closing.published != edition.number:
                chunk_count = _write_results(store, round_, closing, lease)
                store.closings.publish(round_.id, edition.number)
        except StoppedError:
            return False
        file_away(store, round_, edition, clock)
        store.readings.expire(round_.id, edition.number, chunk_count, clock() + _READING_KEPT)
        if edition.number not in (FIRST_EDITION, due.rescore):
            store.rounds.dequeue(Due(round_.id, round_.ends_at, edition.number))
    store.rounds.dequeue(due)
    return True


def _write_results(store: Store, round_: Round, closing: Closing, lease: Lease) -> int:
    edition = Edition.of(round_, closing.edition)

    def walk(start: Place) -> Iterator[tuple[Place, Sheet]]:
        if edition.number == FIRST_EDITION:
            return entrants(store, round_, start)
        # The sheets may hold words that came too late, so a rescore starts from what was published.
        published = store.results.walk(Edition.of(round_, edition.number - 1), start)
        return ((place, sheet) for place, sheet in published if sheet.player.id not in closing.struck)

    chunks = []
    for chunk in store.readings.take(round_.id, edition.number, walk):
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
    unplaced = Played.unplaced(round_, edition.number, len(standings))
    for index in range(closing.chunks_written, len(chunks)):
        lease.keep()
        placed = [(positions[sheet.player.id], sheet) for sheet in chunks[index].sheets()]
        store.results.save_players(edition, (Result(standings[at], at, sheet.words) for at, sheet in placed))
        people = [(standings[at], sheet) for at, sheet in placed if sheet.player.has_account]
        store.histories.save(
            (row.player.id, unplaced.by(row, sheet, round_, finders, spelled)) for row, sheet in people
        )
        if edition.number == FIRST_EDITION:
            store.histories.save_names(row.player for row, _ in people)
        store.closings.record_progress(round_.id, edition.number, index + 1)
    store.histories.save((player_id, unplaced) for player_id in closing.struck)
    if KINDS[round_.kind].has_reveal:
        store.results.save_found_by(
            edition, rows_by_word((positions[each.player.id], each) for each in sheets())
        )
    store.results.save_standings(edition, standings, finders)
    return len(chunks)
