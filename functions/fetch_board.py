"""fetch-board: a round, with the caller's own words."""

from functions.api.access import require_reader
from functions.api.cache import cached
from functions.api.errors import unavailable
from functions.api.rounds import find_round
from functions.api.router import Call, Router
from functions.views.round import RoundView, posted_banner
from functions.wiring import clock, items
from shared.rounds.model import Schedule, Slot
from shared.rounds.sheets import Sheets
from shared.rounds.store import Schedules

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


def _open_slot() -> Slot:
    slot = _playable(_schedule())
    if slot is None:
        # Rarely needed, so it is kept out of the cold start.
        from functions.invocations import start_public_round

        start_public_round()
        slot = _playable(_schedule())
    if slot is None:
        raise unavailable()
    return slot


def _playable(schedule: Schedule) -> Slot | None:
    slot = schedule.open_slot(clock())
    return slot if slot and not find_round(slot.round_id).is_over(clock()) else None


@cached(1, lambda schedule, _: _playable(schedule) is not None)
def _schedule() -> Schedule:
    """The first request after a round ends starts the next, since the schedule is only good to a minute."""
    return Schedules(items()).change(lambda schedule: schedule.advanced(clock()))
