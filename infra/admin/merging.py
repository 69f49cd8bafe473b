"""Whether an export can be laid over a game without changing its results or opening two public rounds."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from infra.admin.errors import AdminError
from shared.backup.outline import Outline
from shared.rounds.model import Schedule
from shared.rounds.store import FIRST_VERSION
from shared.storage.items import Key

_REASONS_SHOWN = 5


@dataclass(frozen=True)
class Merge:
    kept: frozenset[str]
    """Rounds that are unfinished in the export. One that has closed or been ended early stays so."""
    discarded: frozenset[str]
    """Public rounds that were dealt here and not played. The export's schedule takes their place."""
    newer: frozenset[Key]
    """Challenges and calendars that have moved on since the export. They stay as they are."""


def plan(here: Outline, export: Outline, now: datetime) -> Merge:
    """Raises AdminError, with the reasons, for an import that must not go ahead."""
    closed = frozenset(each for each in export.versions if _has_only_closed_since(here, export, each))
    displaced = _displaced(here, export, now)
    reasons = [
        f"The public round {each} is being played here, and would stay open beside the export's."
        for each in displaced
        if each in here.words
    ]
    reasons += dict.fromkeys(_changed_results(here, export, closed))
    if reasons:
        more = len(reasons) - _REASONS_SHOWN
        lines = [*reasons[:_REASONS_SHOWN], *([f"And {more:,} more."] if more > 0 else [])]
        raise AdminError(
            "Nothing was imported, because that would change published results or open two public rounds:\n"
            + "".join(f"  {line}\n" for line in lines)
            + "Import into an empty game, or add --replace to throw away all that is not in the export."
        )
    kept = frozenset(each for each in here.versions.keys() & export.versions if not export.is_published(each))
    newer = (key for key, revision in export.revisions.items() if here.revisions.get(key, 0) > revision)
    return Merge(kept, frozenset(displaced), frozenset(newer))


def _has_only_closed_since(here: Outline, export: Outline, round_id: str) -> bool:
    return (
        not export.is_published(round_id)
        and here.versions.get(round_id) == (FIRST_VERSION, FIRST_VERSION)
        and here.words[round_id] == export.words[round_id]
    )


def _changed_results(here: Outline, export: Outline, closed: frozenset[str]) -> Iterator[str]:
    for round_id, versions in export.versions.items():
        if here.is_published(round_id) and round_id not in closed and here.versions[round_id] != versions:
            yield (
                f"Round {round_id} has been rescored, here or in the export."
                if export.is_published(round_id)
                else f"Round {round_id} has its results here, and is unfinished in the export."
            )
    for key, (round_id, text) in export.standings.items():
        if here.is_published(round_id) and here.standings.get(key, (round_id, text)) != (round_id, text):
            yield f"Round {round_id} has other standings in the export, as after an account is deleted."
    for key in export.counted.keys() & here.counted.keys():
        name, counted = here.counted[key]
        if not all(each in closed or export.is_published(each) for each in counted):
            yield f"{name} has finished rounds since the export, and its totals would lose them."


def _displaced(here: Outline, export: Outline, now: datetime) -> list[str]:
    """The rounds on the schedule here that would go on taking words though the export's left them out."""
    if here.schedule is None or export.schedule is None:
        return []
    still_scheduled = _still_to_end(export.schedule, now)
    return [
        each
        for each in _still_to_end(here.schedule, now)
        if each not in still_scheduled and not (here.is_published(each) or export.is_published(each))
    ]


def _still_to_end(schedule: Schedule, now: datetime) -> list[str]:
    schedule = schedule.advanced(now)
    waiting = schedule.upcoming
    slots = schedule.open_slot(now), waiting if waiting and not waiting.is_missed(now) else None
    return [slot.round_id for slot in slots if slot]
