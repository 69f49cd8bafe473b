"""Starting a round at a table, and keeping its seats in step with the table."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from random import SystemRandom

from shared.engine.dealer import make_board, new_round
from shared.engine.kinds import TABLE_KINDS
from shared.engine.table_changes import change_table, record_match, save_table
from shared.engine.time_zones import zone
from shared.game.computers import plan
from shared.game.match import MatchRound
from shared.game.round import Round
from shared.game.standings import Player
from shared.game.table import Table
from shared.game.table_errors import RuleError
from shared.store.closings import Closings
from shared.store.documents import Versioned
from shared.store.items import Items, StoreBusyError
from shared.store.matches import Matches
from shared.store.results import TABLE_SHARDS
from shared.store.rounds import Rounds
from shared.store.shards import Cursor
from shared.store.sheets import Seat, Sheets
from shared.store.tables import Tables
from shared.store.word_edits import EditedWords

# The others learn of the start by polling, so they need a little longer than someone alone.
_COUNTDOWN = timedelta(seconds=5)
_COUNTDOWN_ALONE = timedelta(seconds=3)


def start_round(
    items: Items, read: Versioned[Table], clock: Callable[[], datetime], host: Player | None = None
) -> Versioned[Table]:
    """Of two calls that read the same table, one starts a round, and both return the table with it.

    It is not started if the `host` who asks has been replaced by the time that its board is made.
    """
    table = read.value.with_head_starts_fixed()
    if not table.seated:
        raise RuleError("nobody_playing", "Nobody is playing yet. Wait for somebody, or add a computer.")
    solution = make_board(table.rules, EditedWords(items).get(table.rules.played_in).value)
    countdown = _COUNTDOWN if len(table.people) > 1 else _COUNTDOWN_ALONE
    starts_at = clock() + countdown if TABLE_KINDS[table.kind].has_countdown else clock()
    round_ = new_round(table.kind, table.rules, solution, starts_at, shards=TABLE_SHARDS, table=table.code)
    round_ = replace(round_, head_starts=table.head_starts)
    if table.fixed_end:
        round_ = replace(round_, ends_at=table.fixed_end.after(starts_at, zone(table.fixed_end.zone)))
    Rounds(items).create(round_, solution)
    plans = {
        member.player: plan(
            member.level, solution, table.rules.seconds, SystemRandom(), table.rules.played_in.computer_pace
        )
        if member.level
        else []
        for member in table.seated
    }
    Sheets(items).lay(round_, plans, read.revision)

    def start(newest: Table) -> Table:
        if (newest.match.number, len(newest.match.rounds)) != (table.match.number, len(table.match.rounds)):
            return newest
        if newest.match.finished or (host and not newest.is_hosted_by(host)):
            return newest
        fixed = newest.with_head_starts_fixed()
        if (fixed.settings, fixed.head_starts) != (table.settings, table.head_starts):
            return newest
        if round_.is_over(clock()):
            raise StoreBusyError("The round was over before it could be started.")
        run_by = newest.owner.player.lasting_id if newest.owner else None
        started = MatchRound(round_.id, round_.starts_at, round_.ends_at, run_by=run_by)
        return replace(fixed, match=newest.match.with_round(started))

    read = change_table(items, read, start, clock())
    if match := read.value.match_with(round_.id):
        record_match(items, read, match)
    else:
        discard_if_stray(items, round_, clock)
    return read


def discard_if_stray(items: Items, round_: Round, clock: Callable[[], datetime]) -> bool:
    """Delete a round that was dealt for a table and never started there: it lost a race, or its dealer died.

    Only its dealer may ask this before the round is over, since until then it may yet be started.
    """
    if round_.table is None:
        return False
    read = Tables(items).get(round_.table, clock())
    if (
        (read and read.value.match_with(round_.id))
        or Matches(items).with_round(round_.table, round_.id, round_.ends_at)
        or Closings(items).get(round_.id).has_begun
        or any(
            sheet.words for _, sheet in Sheets(items).walk(round_, Cursor()) if not sheet.player.is_computer
        )
    ):
        return False
    # A write that would start it may still be on its way. With the table at a new revision, that fails.
    if read and not save_table(items, read.value, read.revision, clock()):
        return discard_if_stray(items, round_, clock)
    Sheets(items).delete_all(round_)
    Rounds(items).delete(round_)
    return True


def continue_league(items: Items, read: Versioned[Table], clock: Callable[[], datetime]) -> Versioned[Table]:
    """Start a league's next round, and its next season if need be, unless a round is live."""
    read = change_table(items, read, Table.with_rematch, clock())
    return read if read.value.match.live or not read.value.seated else start_round(items, read, clock)


def align_seats(items: Items, read: Versioned[Table], round_: Round, now: datetime) -> dict[str, Seat]:
    """Seat whoever has joined since the round was laid, and unseat whoever has gone.

    Every look at the table does this, so a call that died after changing the table is made good by the next.
    """
    seats = Sheets(items).seats(round_, (now - round_.starts_at).total_seconds())
    for member in read.value.members:
        seat, seated = seats.get(member.player.id), member.plays
        # A removal is written even with no seat to take away, since a slow join may yet write one.
        is_out_of_step = seat.seated != seated if seat else seated or member.status == "removed"
        if is_out_of_step:
            Sheets(items).set_seat(round_, member.player, seated=seated, revision=read.revision)
    return seats
