"""From format 1 to format 2. It is safe to repeat, and to run during play.

Every item of format 1 can be read as it is. What it lacks is each player's list of their tables and practice
boards, and the record of each match. This adds them.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime

from shared.engine.kinds import KINDS, TABLE_KINDS
from shared.engine.table_changes import change_table, record_match
from shared.game.match import Goal, Match, MatchRound
from shared.game.match_records import MatchRecord
from shared.game.members import Member
from shared.game.rating import MatchRating, RatingUpdate
from shared.game.round import Round
from shared.game.table import Table
from shared.store.closings import Closings
from shared.store.departures import DeletedAccounts
from shared.store.digests import Digests
from shared.store.documents import Versioned
from shared.store.format_1 import Format1, RatedMatch, UnusedSeat
from shared.store.items import Items
from shared.store.matches import Matches
from shared.store.parts import Memberships
from shared.store.ratings import Ratings
from shared.store.results import Results, ResultsVersion
from shared.store.rounds import Rounds
from shared.store.sheets import Sheets
from shared.store.tables import Tables


def upgrade(items: Items, clock: Callable[[], datetime], *, again: bool = False) -> bool:
    """False if it had been done already. `again` is for items that have been imported since."""
    if Format1(items).is_upgraded() and not again:
        return False
    if again:
        Digests(items).drop()
    for found in Format1(items).unlisted():
        match found:
            case Versioned():
                _list_table(items, found, clock())
            case Round(owner=str(owner)) if expires := KINDS[found.kind].expires(found):
                _list_own_round(items, found, owner, expires)
            case RatedMatch():
                _record_from_results(items, found)
            case UnusedSeat():
                _clear_seat(items, found)
    Format1(items).mark_upgraded()
    return True


def _list_own_round(items: Items, round_: Round, owner: str, expires: datetime) -> None:
    """Format 1 could not find a deleted account's practice boards."""
    if DeletedAccounts(items).has(owner):
        Sheets(items).delete_all(round_)
        Rounds(items).delete(round_)
    else:
        Memberships(items).save_own_round(owner, round_.id, expires)


def _list_table(items: Items, read: Versioned[Table], now: datetime) -> None:
    code, departed = read.value.code, DeletedAccounts(items).marked()
    is_open = Tables(items).get(code, now) is not None

    def mended(table: Table) -> Table:
        for match in filter(None, (table.last_match, table.match)):
            table = table.with_changed(_as_it_ended(items, match, table.members))
        # Format 1 could not find a table that a deleted account had left.
        for member in table.members:
            table = table.forgetting(member.player, now) if member.player.id in departed else table
        return table

    if is_open:
        read = change_table(items, read, mended, now)
    table = mended(read.value)
    for member in table.members:
        if member.player.has_account:
            Memberships(items).save(member.player.id, code, member.status, read.revision)
            if is_open and member.status == "seated":
                # Format 1 could drop a league from the list of somebody who was still in it.
                Tables(items).change_codes_of(member.player, lambda old: old if code in old else (*old, code))
    for match in (table.last_match, table.match):
        if match and match.rounds:
            _add_rating(items, record_match(items, replace(read, value=table), match))


def _as_it_ended(items: Items, match: Match, members: Sequence[Member]) -> Match:
    """Format 1 did not note when somebody was removed. A seat in the last round shows that it was later."""
    placed = {each.player.id for each in match.final or ()}
    missing = [each.player for each in members if each.player.id in match.totals.keys() - placed]
    last = Rounds(items).get(match.rounds[-1].round_id) if match.final is not None and missing else None
    stayed = [player for player in missing if last and Sheets(items).get(last, player).seated]
    return match.restoring(stayed) if stayed else match


def _clear_seat(items: Items, seat: UnusedSeat) -> None:
    """It holds a name that no erasure would find. In a running round it may be keeping somebody out."""
    round_ = Rounds(items).get(seat.round_id)
    if round_ and Closings(items).get(round_.id).published:
        Sheets(items).delete(round_, seat.player)
    elif round_ and DeletedAccounts(items).has(seat.player.id):
        Sheets(items).anonymise(round_, seat.player)


def _record_from_results(items: Items, rated: RatedMatch) -> None:
    """If the table still holds the match, its copy is the newer, and takes this one's place."""
    rounds = [round_ for round_ in map(Rounds(items).get, rated.round_ids) if round_]
    if len(rounds) < len(rated.round_ids):
        return
    first, played = rounds[0], tuple(MatchRound(each.id, each.starts_at, each.ends_at) for each in rounds)
    match = Match(Goal(rounds=len(rounds)), rounds=played)
    record = MatchRecord(first.table or "", first.kind, first.rules.name, match, (), table_revision=0)
    for round_ in rounds:
        version = ResultsVersion.of(round_, Closings(items).get(round_.id).published or 0)
        scores = {standing.player: standing.score for standing in Results(items).standings(version)}
        record = record.with_scores(round_.id, version.number, scores)
    _add_rating(items, Matches(items).save(record))


def _add_rating(items: Items, record: MatchRecord) -> None:
    """The ratings stay as format 1 made them. This only notes what they were."""
    if record.rating or not record.match.finished:
        return
    match, changes = record.match, {}
    for member in record.members:
        if (step := Ratings(items).step(member.player.id, match)) and step.counts:
            changes[member.player.id] = RatingUpdate(Ratings(items).rating(member.player.id, match), step)
    if changes:
        rating = MatchRating(changes)
    elif not TABLE_KINDS[record.kind].is_rated:
        rating = MatchRating(unrated="not_boggle")
    else:
        # It may have finished a moment ago, and then its closer has yet to rate it.
        last = Rounds(items).get(match.rounds[-1].round_id)
        if last and Rounds(items).is_queued(last):
            return
        rating = MatchRating(unrated="too_few_people")
    Matches(items).change(record, lambda kept: kept if kept.rating else replace(kept, rating=rating))
