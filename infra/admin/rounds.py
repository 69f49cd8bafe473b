"""Looking at rounds, and putting them right."""

from dataclasses import dataclass, replace
from datetime import datetime

from functions.invocations import CloseEvent, GenerateEvent
from functions.wiring import clock
from infra.admin.errors import AdminError
from infra.admin.installation import Installation
from shared.accounts.store import Bans
from shared.game.standings import Standing
from shared.results.model import Signs
from shared.results.store import Archive, ArchivedRound, Results, ResultsVersion
from shared.rounds.deadline import margin_after, may_close
from shared.rounds.kinds import KINDS
from shared.rounds.model import Round, Schedule, Slot
from shared.rounds.store import Closings, Due, DueRounds, Rounds, Schedules
from shared.storage.shards import Cursor

LATEST = "latest"


@dataclass(frozen=True)
class Status:
    now: datetime
    open: Slot | None
    language: str | None
    """The code of the open round's."""
    next_is_ready: bool
    unclosed: list[Due]
    banned: list[str]


def status(game: Installation) -> Status:
    now, schedule = clock(), Schedules(game.items).get().value
    slot = schedule.advanced(now).open_slot(now)
    round_ = Rounds(game.items).get(slot.round_id) if slot else None
    return Status(
        now=now,
        open=slot,
        language=round_.rules.language if round_ else None,
        next_is_ready=schedule.upcoming is not None and schedule.upcoming.starts_at > now,
        unclosed=list(DueRounds(game.items).due_by(now)),
        banned=sorted(player.name for player in Bans(game.items).all()),
    )


def finished_rounds(game: Installation, limit: int) -> list[ArchivedRound]:
    return Archive(game.items).newest(limit=limit)


def open_a_round(game: Installation) -> None:
    game.invoke(game.generate_board_function, GenerateEvent())


def end_early(game: Installation, round_id: str) -> Slot:
    """Ask for the open round to end. generate-board sets the time, by the clock that the game goes by."""

    def ending(stored: Schedule) -> Schedule:
        schedule = stored.advanced(clock())
        return replace(schedule, current=replace(_still_open(schedule, round_id), is_ending=True))

    slot = Schedules(game.items).change(ending).current
    assert slot is not None
    open_a_round(game)
    return replace(slot, ends_at=_find(game, round_id).ends_at)


def _still_open(schedule: Schedule, round_id: str) -> Slot:
    slot = schedule.open_slot(clock())
    if slot is None or slot.round_id != round_id:
        raise AdminError(f"Round {round_id} has ended by itself.")
    return slot


def closes_at(game: Installation, round_id: str) -> datetime:
    round_ = _find(game, round_id)
    return round_.ends_at + margin_after(round_)


def finish(game: Installation, round_id: str) -> bool:
    """Run close-round on it once. False when more is left: another closer has it, or time ran out."""
    round_ = _find(game, round_id)
    if not may_close(round_, clock()):
        raise AdminError(
            f"Round {round_.id} runs until {round_.ends_at:%Y-%m-%d %H:%M:%S} UTC. Only the clock ends it."
        )
    game.invoke(game.close_round_function, CloseEvent(round_id=round_.id))
    closing = Closings(game.items).get(round_.id)
    return closing.published == closing.version


def suspects(
    game: Installation, round_id: str, share_of_best: float, rare_share: float
) -> tuple[str, list[Signs]]:
    round_, version = published(game, round_id)
    solution = Rounds(game.items).solution(round_)
    assert solution is not None
    signs = (Signs.of(sheet, round_, solution) for _, sheet in Results(game.items).walk(version, Cursor()))
    found = [each for each in signs if each.reach(share_of_best, rare_share) and not each.player.is_computer]
    return round_.id, sorted(found, key=lambda each: -each.share_of_best)


def standing_of(game: Installation, round_id: str, name: str) -> tuple[str, Standing]:
    round_, version = published(game, round_id)
    result = Results(game.items).by_name(version, name.strip()[:128])
    if result is None:
        raise AdminError(f"Nobody called {name!r} is in the results of round {round_.id}.")
    return round_.id, result.standing


def strike(game: Installation, round_id: str, player_id: str) -> None:
    """Call for a rescore. The schedule carries it out if `finish` does not."""
    round_, version = published(game, round_id)
    Closings(game.items).strike(round_.id, player_id, version.number)
    closing = Closings(game.items).get(round_.id)
    if player_id not in closing.struck:
        raise AdminError(
            f"Round {round_.id} is still being rescored. Run `goggle admin finish {round_.id}` first."
        )
    DueRounds(game.items).add(Due.of(round_, rescore=closing.version))


def _find(game: Installation, round_id: str) -> Round:
    wanted = round_id.strip().lower()
    if wanted == LATEST:
        found = next((summary.round for summary in finished_rounds(game, 1)), None)
        if found is None:
            raise AdminError("No public round has been played to its end yet.")
    else:
        found = Rounds(game.items).get(wanted[:64])
    if found is None or not KINDS[found.kind].is_contested:
        raise AdminError(f"There is no round {round_id!r}. `goggle admin rounds` lists them.")
    return found


def published(game: Installation, round_id: str) -> tuple[Round, ResultsVersion]:
    round_ = _find(game, round_id)
    version = Closings(game.items).get(round_.id).published
    if version is None:
        raise AdminError(f"Round {round_.id} has no results yet.")
    return round_, ResultsVersion.of(round_, version)
