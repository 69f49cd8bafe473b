"""Once a table has closed, its matches in which no person found a word are deleted, with their rounds."""

from datetime import datetime, timedelta

from shared.game.match_records import MatchRecord
from shared.game.records import HOSTED_EDITION, Played
from shared.store.closings import FIRST_EDITION
from shared.store.results import TABLE_SHARDS, Edition
from shared.store.store import Store
from shared.store.table_checks import TableCheck

# Any newcomer keeps a table open for a day more. So a look this long before it closes sees every member.
_LAST_LOOK = timedelta(hours=1)


def check_later(
    store: Store, code: str, player_ids: tuple[str, ...], closes_at: datetime, now: datetime
) -> None:
    due_at = closes_at - _LAST_LOOK if now < closes_at - _LAST_LOOK else closes_at
    store.table_checks.queue(TableCheck(code, due_at, player_ids))


def check_table(store: Store, check: TableCheck, now: datetime) -> None:
    """Each step leaves what leads to the rest, so this can be done again if it is cut short."""
    if (read := store.tables.get(check.code, now)) and (closes_at := store.tables.closes_at(check.code)):
        check_later(store, check.code, tuple(each.player.id for each in read.value.members), closes_at, now)
    elif (records := list(store.matches.of_table(check.code))) and _is_closing(store, records[-1]):
        check_later(store, check.code, check.player_ids, now + _LAST_LOOK, now)
    else:
        unplayed = [record for record in records if not _was_played(store, record)]
        if unplayed == records:
            members = (each.player.id for record in records for each in record.members)
            store.parts.delete({*check.player_ids, *members}, check.code)
        for record in unplayed:
            _delete(store, record)
    store.table_checks.dequeue(check)


def _is_closing(store: Store, record: MatchRecord) -> bool:
    last = store.rounds.get(record.match.rounds[-1].round_id)
    return last is not None and store.rounds.is_queued(last)


def _was_played(store: Store, record: MatchRecord) -> bool:
    """By the first edition, so that a struck player's words count here."""
    editions = (Edition(each.round_id, TABLE_SHARDS, FIRST_EDITION) for each in record.match.rounds)
    rows = (row for edition in editions for row in store.results.standings(edition))
    return any(row.word_count and not row.player.is_computer for row in rows)


def _delete(store: Store, record: MatchRecord) -> None:
    for round_ in filter(None, (store.rounds.get(each.round_id) for each in record.match.rounds)):
        for number in range(HOSTED_EDITION, store.closings.get(round_.id).edition + 1):
            store.histories.delete(
                (each.player.id for each in record.members), Played.unplaced(round_, number, 0)
            )
            store.results.delete(Edition.of(round_, number))
        store.live.forget(round_)
        store.sheets.delete_all(round_)
        store.rounds.delete(round_)
    store.matches.delete(record)
