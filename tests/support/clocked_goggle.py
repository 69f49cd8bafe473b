"""`goggle`, on a machine whose clock a test moves. `ClockedServer` runs it, and talks to it over stdin."""

import hashlib
import json
import socket
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import uvicorn

from infra.cli.main import main
from infra.local import clock, server

setting = {"lead": float(sys.argv.pop(1)), "stopped_at": None}
between_ticks = threading.RLock()
real_schedule = server._schedule
real_scrypt = hashlib.scrypt


def quick_scrypt(password, salt, **_):
    """Nearly every test signs somebody up. Only a server under this wrapper can check such a hash."""
    return real_scrypt(password, salt=salt, n=2, r=1, p=1)


def now():
    return setting["stopped_at"] or time.time() + setting["lead"]


@contextmanager
def schedule(stack):
    """The usual ticks, and one more after each move, which the test waits for."""

    def tick():
        with between_ticks:
            stack.tick()

    def obey():
        with socket.socket(fileno=sys.stdin.fileno()).makefile("rw") as test:
            for line in test:
                # A tick compares two readings of the time, and would take a move between them for a fault.
                with between_ticks:
                    setting.update(json.loads(line))
                    tick()
                print("moved", file=test, flush=True)

    threading.Thread(target=obey, daemon=True).start()
    with real_schedule(SimpleNamespace(tick=tick)):
        yield


with (
    patch.multiple(clock, steady=now, time=SimpleNamespace(time=now)),
    patch.object(server, "_schedule", schedule),
    patch.object(hashlib, "scrypt", quick_scrypt),
    # Playwright's `route.fetch` loses a request that it sends just as an idle connection is dropped.
    patch.object(uvicorn, "Config", partial(uvicorn.Config, timeout_keep_alive=3600)),
):
    main()
