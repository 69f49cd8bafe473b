"""Once a table has closed, its matches in which no person found a word are deleted, with their rounds."""

from datetime import datetime, timedelta

from shared.game.match_records import MatchRecord
from shared.game.records import HOSTED_VERSION, Played
from shared.store.closings import FIRST_VERSION, Closings
from shared.store.histories import Histories
from shared.store.items import Items
from shared.store.live import LiveScores
from shared.store.matches import Matches
from shared.store.parts import Memberships
from shared.store.results import TABLE_SHARDS, Results, ResultsVersion
from shared.store.rounds import Rounds
from shared.store.sheets import Sheets
from shared.store.table_checks import TableCheck, TableChecks
from shared.store.tables import Tables

# Any newcomer keeps a table open for a day more. So a look this long before it closes sees every member.
_LAST_LOOK = timedelta(hours=1)


def check_later(
    items: Items, code: str, player_ids: tuple[str, ...], closes_at: datetime, now: datetime
) -> None:
    due_at = closes_at - _LAST_LOOK if now < closes_at - _LAST_LOOK else closes_at
    TableChecks(items).queue(TableCheck(code, due_at, player_ids))


def check_table(items: Items, check: TableCheck, now: datetime) -> None:
    """Each step leaves what leads to the rest, so this can be done again if it is cut short."""
    if (read := Tables(items).get(check.code, now)) and (closes_at := Tables(items).closes_at(check.code)):
        check_later(items, check.code, tuple(each.player.id for each in read.value.members), closes_at, now)
    elif (records := list(Matches(items).of_table(check.code))) and _is_closing(items, records[-1]):
        check_later(items, check.code, check.player_ids, now + _LAST_LOOK, now)
    else:
        unplayed = [record for record in records if not _was_played(items, record)]
        if unplayed == records:
            members = (each.player.id for record in records for each in record.members)
            Memberships(items).delete({*check.player_ids, *members}, check.code)
        for record in unplayed:
            _delete(items, record)
    TableChecks(items).dequeue(check)


def _is_closing(items: Items, record: MatchRecord) -> bool:
    last = Rounds(items).get(record.match.rounds[-1].round_id)
    return last is not None and Rounds(items).is_queued(last)


def _was_played(items: Items, record: MatchRecord) -> bool:
    """By the first edition, so that a struck player's words count here."""
    editions = (ResultsVersion(each.round_id, TABLE_SHARDS, FIRST_VERSION) for each in record.match.rounds)
    rows = (row for version in editions for row in Results(items).standings(version))
    return any(row.word_count and not row.player.is_computer for row in rows)


def _delete(items: Items, record: MatchRecord) -> None:
    for round_ in filter(None, (Rounds(items).get(each.round_id) for each in record.match.rounds)):
        for number in range(HOSTED_VERSION, Closings(items).get(round_.id).edition + 1):
            Histories(items).delete(
                (each.player.id for each in record.members), Played.unplaced(round_, number, 0)
            )
            Results(items).delete(ResultsVersion.of(round_, number))
        LiveScores(items).forget(round_)
        Sheets(items).delete_all(round_)
        Rounds(items).delete(round_)
    Matches(items).delete(record)
