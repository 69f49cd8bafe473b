"""The simulation has teeth: without any one safeguard, it sees a promise broken."""

from functools import cache

import pytest

from tests.guarantees.simulation.game import simulate
from tests.guarantees.simulation.ledger import BrokenPromiseError
from tests.guarantees.simulation.safeguards import SAFEGUARDS

pytestmark = pytest.mark.slow

SEEDS_TRIED = 1000


@cache
def broken_promise(seed, parts, without=None):
    try:
        simulate(seed, parts.split(), without)
    except BrokenPromiseError as error:
        return error.promise
    return None


@pytest.mark.parametrize("name", SAFEGUARDS)
def test_a_promise_breaks_without(name):
    safeguard = SAFEGUARDS[name]
    # Any change to the backend's calls reshuffles every game, so no seed is recorded.
    for seed in range(SEEDS_TRIED):
        if broken_promise(seed, safeguard.parts, safeguard.removed) == safeguard.promise:
            assert broken_promise(seed, safeguard.parts) is None, (
                f"Seed {seed} breaks with the safeguard too."
            )
            return
    pytest.fail(f"No game broke {safeguard.promise!r}.")
