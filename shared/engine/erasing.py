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
from shared.store.departures import NEVER_PLAYED, Erasure
from shared.store.results import Edition
from shared.store.store import Store

# Longer than a league's round, so that any round the player was in is closed while the mark is there.
_MARK_KEPT = timedelta(days=14)
_SECOND_PASS_AFTER = timedelta(minutes=80)
# A round that has waited this long may have been read before the first pass.
_OVERDUE = timedelta(hours=1)
_LONGEST_WAIT = timedelta(days=1)
_INSTANT = timedelta(milliseconds=1)


def ask_to_erase(store: Store, player: Player, now: datetime) -> None:
    """The player's words in the public round count as they stand. The first pass takes their seats.

    Asking again changes nothing, so a token that outlives its account cannot set off another erasure.
    """
    store.departures.queue_new(Erasure(player, due_at=now))
    _mark_once(store, player, now)
    if round_ := _public_round(store):
        store.sheets.anonymise(round_, player)


def shut_out(store: Store, player_id: str, now: datetime) -> None:
    """Refuse the tokens of an account that has left nothing to erase."""
    _mark(store, player_id, now, counts_before=NEVER_PLAYED)


def reinstate(store: Store, player: Player) -> None:
    """Call off a deletion, once an import has brought the account back. Published results keep the alias."""

    def named(challenge: Challenge) -> Challenge:
        own = challenge.turn_of(player)
        turns = (replace(turn, player=player) if turn == own else turn for turn in challenge.turns)
        return replace(challenge, turns=tuple(turns))

    store.departures.dequeue(player.id)
    for code in store.challenges.codes_of(player):
        store.challenges.change(code, named)
    if (round_ := _public_round(store)) and (words := store.sheets.get(round_, player).words):
        # The sheet is locked, unless the export had one to put in its place.
        store.sheets.delete(round_, player)
        store.sheets.add(round_, player, words)
        _forget_live_standings(store, round_)
    store.departures.unmark(player.id)


def erase(store: Store, erasure: Erasure, clock: Callable[[], datetime]) -> None:
    """Make one of two passes. The first hides the player at once.

    A token or a closer that was already at work can still write their name. So their history and their parts,
    which say where to look, stay until a second pass, made when both are sure to be gone.
    """
    player = erasure.player
    if not erasure.is_last:
        # The request may have died before it got this far.
        _mark_once(store, player, clock())
        _anonymise(store, player, clock)
        store.departures.queue(Erasure(player, clock() + _SECOND_PASS_AFTER, is_last=True))
        return
    overdue = {due.round_id for due in store.rounds.due_by(clock() - _OVERDUE)}
    if overdue and clock() < erasure.due_at + _LONGEST_WAIT:
        return
    _anonymise(store, player, clock)
    # These may never close, so take the name out of what their closers have read so far.
    for round_ in _rounds(store, overdue):
        edition = Edition.of(round_, store.closings.get(round_.id).edition)
        store.sheets.anonymise(round_, player)
        store.readings.anonymise(round_.id, edition.number, player)
        store.results.anonymise(edition, player)
    # A word that came too late, or during a ban, left a sheet and no history.
    for summary in store.archive.newest():
        store.sheets.delete(summary.round, player)
    store.players.delete_everything_of(player.id)
    store.departures.dequeue(player.id)


def _public_round(store: Store) -> Round | None:
    """The last that has been open."""
    current = store.schedules.get().value.current
    return store.rounds.get(current.round_id) if current else None


def _mark_once(store: Store, player: Player, now: datetime) -> None:
    if not store.departures.is_marked(player.id):
        counts_before = _played_before(store, player, now)
        _mark(store, player.id, now, counts_before)
        # A first word may have been accepted just before the mark was there to refuse it.
        if (later := _played_before(store, player, now)) != counts_before:
            _mark(store, player.id, now, later)


def _played_before(store: Store, player: Player, now: datetime) -> datetime:
    """Every public round in which the player has a word began before this, and no later one did."""
    if round_ := _public_round(store):
        return round_.starts_at + _INSTANT if store.sheets.get(round_, player).words else round_.starts_at
    return now


def _mark(store: Store, player_id: str, now: datetime, counts_before: datetime | None = None) -> None:
    current = store.schedules.get().value.current
    store.departures.mark(
        player_id, max(now, current.ends_at if current else now) + _MARK_KEPT, counts_before
    )


def _anonymise(store: Store, player: Player, clock: Callable[[], datetime]) -> None:
    _mark(store, player.id, clock())
    store.histories.forget_name(player)
    if player in store.bans.all():
        store.bans.add(Player(player.id, player.anonymous.name))

    history = list(store.histories.every_edition(player.id))
    current = store.schedules.get().value.current
    sat_in = {current.round_id} if current else set()
    codes = tables_ever_joined(store, player) | {played.table for played in history if played.table}
    for code in sorted(codes):
        sat_in.update(_leave_table(store, code, player, clock))
    for round_ in _rounds(store, sat_in - {played.round_id for played in history}):
        store.sheets.anonymise(round_, player)
        _forget_live_standings(store, round_)

    for played in history:
        store.results.anonymise(Edition(played.round_id, played.shards, played.edition), player)
        store.readings.anonymise(played.round_id, played.edition, player)
    for round_ in _rounds(store, {played.round_id for played in history}):
        store.archive.anonymise(round_, player)
        store.sheets.delete(round_, player)
        _forget_live_standings(store, round_)
    store.digests.amend_hall(lambda hall: hall.forgetting(player))

    delete_sheets(store, player)
    leave_challenges(store, player)
    for round_ in _rounds(store, set(store.parts.own_rounds(player.id))):
        store.sheets.delete(round_, player)
        store.rounds.delete(round_)


def _leave_table(store: Store, code: str, player: Player, clock: Callable[[], datetime]) -> set[str]:
    """Returns the ids of the table's rounds, in any of which the player may have had a seat."""
    matches = []
    store.arrivals.remove(code, player.id)
    if read := store.tables.get(code, clock()):
        table = change_table(store, read, lambda table: table.forgetting(player, clock()), clock()).value
        matches += [table.match, table.last_match or table.match]
    else:
        store.tables.delete_if_closed(code, clock())
    for record in store.matches.of_table(code):
        store.matches.change(record, lambda kept: kept.forgetting(player))
        matches.append(record.match)
    return {each.round_id for match in matches for each in match.rounds}


def _forget_live_standings(store: Store, round_: Round) -> None:
    if KINDS[round_.kind].has_live_standings:
        store.live.forget(round_)


def _rounds(store: Store, round_ids: set[str]) -> Iterator[Round]:
    return filter(None, map(store.rounds.get, sorted(round_ids)))
