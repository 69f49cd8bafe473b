"""Erasing a player: their results stay, under a name that says nothing, and all else goes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from shared.engine.challenge_results import leave_challenges
from shared.engine.daily_play import delete_sheets
from shared.engine.kinds import KINDS
from shared.engine.table_changes import change_table
from shared.engine.taking_part import tables_ever_joined
from shared.game.challenge import Challenge
from shared.game.round import Round
from shared.game.standings import Player
from shared.store.archive import Archive
from shared.store.arrivals import PendingJoins
from shared.store.bans import Bans
from shared.store.challenges import Challenges
from shared.store.closings import Closings
from shared.store.departures import NEVER_PLAYED, DeletedAccounts, Erasure
from shared.store.digests import Digests
from shared.store.histories import Histories
from shared.store.items import Items
from shared.store.live import LiveScores
from shared.store.matches import Matches
from shared.store.parts import Memberships
from shared.store.players import Players
from shared.store.readings import Snapshots
from shared.store.results import Results, ResultsVersion
from shared.store.rounds import Rounds
from shared.store.schedules import Schedules
from shared.store.sheets import Sheets
from shared.store.tables import Tables

# Longer than a league's round, so that any round the player was in is closed while the mark is there.
_MARK_KEPT = timedelta(days=14)
_SECOND_PASS_AFTER = timedelta(minutes=80)
# A round that has waited this long may have been read before the first pass.
_OVERDUE = timedelta(hours=1)
_LONGEST_WAIT = timedelta(days=1)
_INSTANT = timedelta(milliseconds=1)


def ask_to_erase(items: Items, player: Player, now: datetime) -> None:
    """The player's words in the public round count as they stand. The first pass takes their seats.

    Asking again changes nothing, so a token that outlives its account cannot set off another erasure.
    """
    DeletedAccounts(items).queue_new(Erasure(player, due_at=now))
    _mark_once(items, player, now)
    if round_ := _public_round(items):
        Sheets(items).anonymise(round_, player)


def shut_out(items: Items, player_id: str, now: datetime) -> None:
    """Refuse the tokens of an account that has left nothing to erase."""
    _mark(items, player_id, now, counts_before=NEVER_PLAYED)


def reinstate(items: Items, player: Player) -> None:
    """Call off a deletion, once an import has brought the account back. Published results keep the alias."""

    def named(challenge: Challenge) -> Challenge:
        own = challenge.turn_of(player)
        turns = (replace(turn, player=player) if turn == own else turn for turn in challenge.turns)
        return replace(challenge, turns=tuple(turns))

    DeletedAccounts(items).dequeue(player.id)
    for code in Challenges(items).codes_of(player):
        Challenges(items).change(code, named)
    if (round_ := _public_round(items)) and (words := Sheets(items).get(round_, player).words):
        # The sheet is locked, unless the export had one to put in its place.
        Sheets(items).delete(round_, player)
        Sheets(items).add(round_, player, words)
        _forget_live_standings(items, round_)
    DeletedAccounts(items).unmark(player.id)


def erase(items: Items, erasure: Erasure, clock: Callable[[], datetime]) -> None:
    """Make one of two passes. The first hides the player at once.

    A token or a closer that was already at work can still write their name. So their history and their parts,
    which say where to look, stay until a second pass, made when both are sure to be gone.
    """
    player = erasure.player
    if not erasure.is_last:
        # The request may have died before it got this far.
        _mark_once(items, player, clock())
        _anonymise(items, player, clock)
        DeletedAccounts(items).queue(Erasure(player, clock() + _SECOND_PASS_AFTER, is_last=True))
        return
    overdue = {due.round_id for due in Rounds(items).due_by(clock() - _OVERDUE)}
    if overdue and clock() < erasure.due_at + _LONGEST_WAIT:
        return
    _anonymise(items, player, clock)
    # These may never close, so take the name out of what their closers have read so far.
    for round_ in _rounds(items, overdue):
        version = ResultsVersion.of(round_, Closings(items).get(round_.id).edition)
        Sheets(items).anonymise(round_, player)
        Snapshots(items).anonymise(round_.id, version.number, player)
        Results(items).anonymise(version, player)
    # A word that came too late, or during a ban, left a sheet and no history.
    for summary in Archive(items).newest():
        Sheets(items).delete(summary.round, player)
    Players(items).delete_everything_of(player.id)
    DeletedAccounts(items).dequeue(player.id)


def _public_round(items: Items) -> Round | None:
    """The last that has been open."""
    current = Schedules(items).get().value.current
    return Rounds(items).get(current.round_id) if current else None


def _mark_once(items: Items, player: Player, now: datetime) -> None:
    if not DeletedAccounts(items).has(player.id):
        counts_before = _played_before(items, player, now)
        _mark(items, player.id, now, counts_before)
        # A first word may have been accepted just before the mark was there to refuse it.
        if (later := _played_before(items, player, now)) != counts_before:
            _mark(items, player.id, now, later)


def _played_before(items: Items, player: Player, now: datetime) -> datetime:
    """Every public round in which the player has a word began before this, and no later one did."""
    if round_ := _public_round(items):
        return round_.starts_at + _INSTANT if Sheets(items).get(round_, player).words else round_.starts_at
    return now


def _mark(items: Items, player_id: str, now: datetime, counts_before: datetime | None = None) -> None:
    current = Schedules(items).get().value.current
    DeletedAccounts(items).mark(
        player_id, max(now, current.ends_at if current else now) + _MARK_KEPT, counts_before
    )


def _anonymise(items: Items, player: Player, clock: Callable[[], datetime]) -> None:
    _mark(items, player.id, clock())
    Histories(items).forget_name(player)
    if player in Bans(items).all():
        Bans(items).add(Player(player.id, player.anonymous.name))

    history = list(Histories(items).every_version(player.id))
    current = Schedules(items).get().value.current
    sat_in = {current.round_id} if current else set()
    codes = tables_ever_joined(items, player) | {played.table for played in history if played.table}
    for code in sorted(codes):
        sat_in.update(_leave_table(items, code, player, clock))
    for round_ in _rounds(items, sat_in - {played.round_id for played in history}):
        Sheets(items).anonymise(round_, player)
        _forget_live_standings(items, round_)

    for played in history:
        Results(items).anonymise(ResultsVersion(played.round_id, played.shards, played.edition), player)
        Snapshots(items).anonymise(played.round_id, played.edition, player)
    for round_ in _rounds(items, {played.round_id for played in history}):
        Archive(items).anonymise(round_, player)
        Sheets(items).delete(round_, player)
        _forget_live_standings(items, round_)
    Digests(items).amend_hall(lambda hall: hall.forgetting(player))

    delete_sheets(items, player)
    leave_challenges(items, player)
    for round_ in _rounds(items, set(Memberships(items).own_rounds(player.id))):
        Sheets(items).delete(round_, player)
        Rounds(items).delete(round_)


def _leave_table(items: Items, code: str, player: Player, clock: Callable[[], datetime]) -> set[str]:
    """Returns the ids of the table's rounds, in any of which the player may have had a seat."""
    matches = []
    PendingJoins(items).remove(code, player.id)
    if read := Tables(items).get(code, clock()):
        table = change_table(items, read, lambda table: table.forgetting(player, clock()), clock()).value
        matches += [table.match, table.last_match or table.match]
    else:
        Tables(items).delete_if_closed(code, clock())
    for record in Matches(items).of_table(code):
        Matches(items).change(record, lambda kept: kept.forgetting(player))
        matches.append(record.match)
    return {each.round_id for match in matches for each in match.rounds}


def _forget_live_standings(items: Items, round_: Round) -> None:
    if KINDS[round_.kind].has_live_standings:
        LiveScores(items).forget(round_)


def _rounds(items: Items, round_ids: set[str]) -> Iterator[Round]:
    return filter(None, map(Rounds(items).get, sorted(round_ids)))
