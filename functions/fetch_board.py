"""fetch-board: a round, with the caller's own words."""

from dataclasses import dataclass
from functools import cache

from functions.api.access import require_reader
from functions.api.banner import posted_banner
from functions.api.known_rounds import find_round
from functions.api.refusal import unavailable
from functions.api.round_view import RoundView
from functions.api.router import Call, Router
from functions.wiring import clock, items
from shared.game.schedule import Schedule, Slot
from shared.store.schedules import Schedules
from shared.store.sheets import Sheets

router = Router()
handler = router.handle


@router.route("GET /api/rounds/current")
def fetch_current_round(call: Call) -> RoundView:
    """The public round that is open now."""
    return _view(call, _open_slot().round_id)


@router.route("GET /api/rounds/{id}", refusals=(404,))
def fetch_round(call: Call) -> RoundView:
    """A round, running or over."""
    return _view(call, call.path["id"])


def _view(call: Call, round_id: str) -> RoundView:
    round_ = find_round(round_id)
    sheet = Sheets(items()).get(round_, call.player)
    # A seat in a running round is proof enough, which keeps play to one read.
    if not sheet.seated or round_.is_over(clock()):
        require_reader(round_, call.player)
    view = RoundView.of(round_, sheet, clock())
    view.banner = posted_banner()
    return view


@dataclass
class _LastSeen:
    schedule: Schedule


@cache
def _last_seen() -> _LastSeen:
    return _LastSeen(Schedule())


def _open_slot() -> Slot:
    seen = _last_seen()
    if not _playable(seen.schedule):
        seen.schedule = _read_schedule()
    if not _playable(seen.schedule):
        # Rarely needed, so it is kept out of the cold start.
        from functions.orders import start_public_round

        start_public_round()
        seen.schedule = _read_schedule()
    if slot := _playable(seen.schedule):
        return slot
    raise unavailable()


def _playable(schedule: Schedule) -> Slot | None:
    slot = schedule.open_slot(clock())
    return slot if slot and not find_round(slot.round_id).is_over(clock()) else None


def _read_schedule() -> Schedule:
    """The first request after a round ends starts the next, since the schedule is only good to a minute."""
    read = Schedules(items()).get()
    advanced = read.value.advanced(clock())
    if advanced == read.value or Schedules(items()).replace(read, advanced):
        return advanced
    return Schedules(items()).get().value
