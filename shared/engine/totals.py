"""Adding a round's published scores to its match's totals, exactly once.

A match notes which edition of each round its totals hold, in the same write as the totals.
"""

from collections import Counter
from dataclasses import replace
from datetime import datetime

from shared.engine.table_changes import change_table, record_match
from shared.game.match import Match
from shared.game.match_records import MatchRecord
from shared.game.round import Round
from shared.game.standings import Player
from shared.game.table import Table
from shared.store.documents import Versioned
from shared.store.items import Items
from shared.store.matches import Matches
from shared.store.results import Results, ResultsVersion
from shared.store.tables import Tables


def count_at_table(
    items: Items, read: Versioned[Table], version: ResultsVersion, now: datetime
) -> Versioned[Table]:
    def count(table: Table) -> Table:
        match = table.match_with(version.round_id)
        if match is None or (changes := _uncounted(items, match, version)) is None:
            return table
        return table.with_changed(match.with_scores(version.round_id, version.number, changes, table.members))

    return change_table(items, read, count, now)


def count_round(items: Items, round_: Round, version: ResultsVersion, now: datetime) -> MatchRecord | None:
    """Count it at its table and copy the match. If the table has moved on or closed, count it in the copy."""
    code = round_.table or ""
    if read := Tables(items).get(code, now):
        read = count_at_table(items, read, version, now)
        if match := read.value.match_with(round_.id):
            return record_match(items, read, match)

    def count(record: MatchRecord) -> MatchRecord:
        changes = _uncounted(items, record.match, version)
        return record if changes is None else record.with_scores(round_.id, version.number, changes)

    record = Matches(items).with_round(code, round_.id, round_.ends_at)
    return record and Matches(items).change(record, count)


def _uncounted(items: Items, match: Match, version: ResultsVersion) -> Counter[Player] | None:
    """What this edition adds to each player's total. None if the match holds it already."""

    def scores(number: int | None) -> dict[Player, int]:
        standings = Results(items).standings(replace(version, number=number)) if number else ()
        return {standing.player: standing.score for standing in standings}

    played = match.find(version.round_id)
    if played is None or (played.counted or 0) >= version.number:
        return None
    changes = Counter(scores(version.number))
    changes.subtract(scores(played.counted))
    return changes
