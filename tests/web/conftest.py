import socket
from collections.abc import Iterator
from itertools import count

import pytest
from playwright.sync_api import Browser, expect

from tests.support.player import Player
from tests.support.server import PUBLIC_ROUND, ClockedServer
from tests.web.clock import Clock
from tests.web.played_round import BOARD, PlayedRound, play_round
from tests.web.practising import FinishedRound, finish_a_round
from tests.web.tab import PHONE, Devices, Tab, address_of, chromium

_numbers = count()

expect.set_options(timeout=60_000)


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[ClockedServer]:
    """A round that outlasts the tests."""
    with ClockedServer(tmp_path_factory.mktemp("site"), "--board", BOARD) as server:
        yield server


@pytest.fixture(scope="package")
def household(tmp_path_factory: pytest.TempPathFactory) -> Iterator[ClockedServer]:
    """One that others can reach, so its invitations have a QR code."""
    server = ClockedServer(tmp_path_factory.mktemp("household"))
    # The address holds the port, so the server cannot be left to choose it.
    with socket.create_server(("127.0.0.1", 0)) as free:
        server.port = free.getsockname()[1]
    server.flags = ("--url", address_of(server))
    with server:
        yield server


@pytest.fixture(scope="package")
def played(browser: Browser, tmp_path_factory: pytest.TempPathFactory) -> Iterator[PlayedRound]:
    devices = Devices(browser)
    with play_round(devices, tmp_path_factory.mktemp("played")) as round_:
        yield round_
        devices.close()


@pytest.fixture(scope="package")
def finished(tmp_path_factory: pytest.TempPathFactory) -> Iterator[FinishedRound]:
    with ClockedServer(tmp_path_factory.mktemp("finished"), "--board", BOARD, lead=-PUBLIC_ROUND) as server:
        yield finish_a_round(server)


@pytest.fixture
def devices(browser: Browser) -> Iterator[Devices]:
    """Fails the test if a page threw an error or broke the Content-Security-Policy."""
    devices = Devices(browser)
    yield devices
    devices.close()


@pytest.fixture
def clock(server: ClockedServer, devices: Devices) -> Clock:
    return Clock(server, devices)


@pytest.fixture
def name() -> str:
    return f"player{next(_numbers)}"


@pytest.fixture
def player(server: ClockedServer, name: str) -> Player:
    # An address may sign up once in that time, however many tests share the server.
    server.advance(10)
    return server.sign_up(name)


@pytest.fixture
def tab(devices: Devices, server: ClockedServer, player: Player) -> Tab:
    return devices.open(server.url, player)


@pytest.fixture
def phone(devices: Devices, server: ClockedServer, player: Player) -> Tab:
    return devices.open(server.url, player, **PHONE)


@pytest.fixture
def visitor(devices: Devices, server: ClockedServer) -> Tab:
    tab = devices.open(server.url)
    tab.see_board()
    return tab
