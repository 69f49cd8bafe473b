"""Moving a data folder along when its clock changes, so that everything keeps the time that it had left.

Nobody could play in the time that was skipped, so that time counts against no table, challenge or guest.
"""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from infra.local.cognito.accounts import Users
from infra.local.data_folder import DataFolder
from shared.accounts.store import Accounts, GuestChecks
from shared.challenges.model import Challenge
from shared.challenges.store import Challenges
from shared.game.standings import Player
from shared.privacy.service import last_active
from shared.rounds.kinds import KINDS
from shared.rounds.model import Round, Schedule
from shared.rounds.store import Closings, Due, DueRounds, Rounds, Schedules
from shared.storage.items import Items
from shared.tables.kind import League
from shared.tables.matches import Matches
from shared.tables.model import Table
from shared.tables.service import change_table, record_match
from shared.tables.store import Tables

_EVER = datetime.max.replace(tzinfo=UTC)
# A secret that lets somebody in must never last longer than it was given for.
_SECRETS = "GUEST-*"
_CACHES = (
    "sk GLOB 'SEEN#*' OR sk IN ('SHARED-LOOK', 'TALLY', 'CLAIM') OR pk GLOB 'LIVE#*' OR pk GLOB 'ARRIVALS#*'"
)


def retime(folder: DataFolder, before: datetime, after: datetime) -> None:
    items, by = folder.items, timedelta(seconds=round((after - before).total_seconds()))
    _move_guests(items, before, by)
    if after < before:
        _move_rounds_back(folder, items, before, by)
        folder.file.run(f"DELETE FROM items WHERE {_CACHES}")
    folder.file.run(
        "UPDATE items SET expires = expires + ?1,"
        " attributes = json_set(attributes, '$.expires.N', printf('%d', expires + ?1))"
        " WHERE expires IS NOT NULL AND (?1 < 0 OR pk NOT GLOB ?2)",
        by.total_seconds(),
        _SECRETS,
    )
    for code in _ids(folder, "CHALLENGE"):
        Challenges(items).change(code, lambda kept: replace(kept, extended_by=kept.extended_by + by))
    Users(folder).move_sign_ups(by.total_seconds())


def _ids(folder: DataFolder, sort: str) -> list[str]:
    found = folder.file.run("SELECT pk FROM items WHERE pk GLOB ? AND sk = ?", f"{sort}#*", sort)
    return [key.partition("#")[2] for (key,) in found]


def _move_guests(items: Items, before: datetime, by: timedelta) -> None:
    for player_id in {check.player_id for check in GuestChecks(items).due_by(_EVER)}:
        if guest := Accounts(items).guest(player_id):
            player = Player(player_id, guest.handle)
            seen_at = min(last_active(items, player, guest, before), before) + by
            Accounts(items).change(player, partial(replace, guest=replace(guest, seen_at=seen_at)))


def _move_rounds_back(folder: DataFolder, items: Items, before: datetime, by: timedelta) -> None:
    """A round that has been closed stays over, and one that would now be in the future is moved."""
    now, read = before + by, Schedules(items).get()
    schedule = read.value
    for round_ in Rounds(items).get_many(_ids(folder, "ROUND")):
        is_next = read.value.upcoming and read.value.upcoming.round_id == round_.id
        if round_.ends_at <= now or is_next or not KINDS[round_.kind].has_clock:
            continue
        slot = schedule.current if schedule.current and schedule.current.round_id == round_.id else None
        if Closings(items).get(round_.id).has_begun:
            _stop(items, round_, now)
            schedule = Schedule() if slot else schedule
        elif round_.starts_at > now and not _may_run_longer(round_, now):
            moved = _move(items, round_, before, by)
            if slot:
                slot = replace(slot, starts_at=moved.starts_at, ends_at=moved.ends_at)
                schedule = replace(schedule, current=slot)
    Schedules(items).replace(read, schedule)


def _may_run_longer(round_: Round, now: datetime) -> bool:
    """If the clock is wrong now, and was right before, moving a league's round would end it early."""
    return round_.kind == League.name and round_.starts_at - now <= timedelta(seconds=League.seconds[-1])


def _stop(items: Items, round_: Round, now: datetime) -> None:
    Rounds(items).stop(round_.id)
    if DueRounds(items).has(Due.of(round_)):
        # Its closer was cut short.
        Closings(items).lease(round_.id).take(_EVER, now)
        DueRounds(items).remove(Due.of(round_))
        DueRounds(items).add(Due(round_.id, now))


def _move(items: Items, round_: Round, before: datetime, by: timedelta) -> Round:
    """With the copies of its times that its table or its challenge holds."""
    moved = replace(round_, starts_at=round_.starts_at + by, ends_at=round_.ends_at + by)

    def at_table(table: Table) -> Table:
        rounds = tuple(
            replace(each, starts_at=moved.starts_at, ends_at=moved.ends_at)
            if each.round_id == moved.id
            else each
            for each in table.match.rounds
        )
        return replace(table, match=replace(table.match, rounds=rounds))

    def at_challenge(challenge: Challenge) -> Challenge:
        turns = (
            replace(each, ends_at=moved.ends_at) if each.round_id == moved.id else each
            for each in challenge.turns
        )
        return replace(challenge, turns=tuple(turns))

    Rounds(items).amend(round_.id, lambda _: moved)
    if DueRounds(items).has(Due.of(round_)):
        DueRounds(items).remove(Due.of(round_))
        DueRounds(items).add(Due.of(moved))
    if round_.challenge:
        Challenges(items).change(round_.challenge, at_challenge)
    read = Tables(items).get(round_.table, before) if round_.table else None
    if read and read.value.match.find(round_.id):
        # A match's key holds the end of its first round.
        if record := Matches(items).with_round(read.value.code, round_.id, round_.ends_at):
            Matches(items).delete(record)
        read = change_table(items, read, at_table, before)
        record_match(items, read, read.value.match)
    return moved
