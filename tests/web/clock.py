"""Time, as a test moves it: for a server and for every page at once."""

from datetime import timedelta

from playwright.sync_api import expect

from tests.support.server import COUNTDOWN, MARGIN, ClockedServer
from tests.web.tab import Devices, Tab


class Clock:
    """Between moves, time runs as usual. So a move that comes too soon only makes a test slower."""

    def __init__(self, server: ClockedServer, devices: Devices) -> None:
        self._server, self._devices = server, devices
        devices.keep_time_by(server)

    def skip(self, seconds: float) -> None:
        """Each timer that falls due fires once."""
        self._server.advance(seconds)
        self._devices.fast_forward(seconds)

    def skip_countdown(self, tab: Tab) -> None:
        """Of a table's round, once that tab has heard of it."""
        expect(tab.page.locator(".countdown, .table-round, .watched-round, .tv-round")).to_be_visible()
        self.skip(COUNTDOWN)
        self._started_by = self._server.now()

    def end_round(self, seconds: int = 180) -> None:
        """Go to just after the count of a round of that length. Any later, and its host would seem away."""
        counted_by = self._started_by + timedelta(seconds=seconds + MARGIN)
        self.skip((counted_by - self._server.now()).total_seconds())
