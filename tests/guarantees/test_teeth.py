"""The simulation has teeth: without any one safeguard, it sees a promise broken."""

import warnings
from functools import cache

import pytest

from tests.guarantees.simulation.game import simulate
from tests.guarantees.simulation.ledger import BrokenPromiseError
from tests.guarantees.simulation.safeguards import SAFEGUARDS

SEEDS_TRIED = 150

CAUGHT = {
    "the deadline": (0, "no late word counts"),
    "judging by timeEpoch": (1, "no late word counts"),
    "the check after a late write": (2, "every acknowledged word counts"),
    "sealing a challenge's sheet": (0, "every acknowledged word counts"),
    "the closing margin": (12, "every acknowledged word counts"),
    "marking before reading": (17, "every acknowledged word counts"),
    "write-once chunks": (28, "results stand"),
    "the schedule's conditional write": (1, "one round at a time"),
    "the table's conditional write": (17, "no change to a table is lost"),
    "recording that a round is in the totals": (0, "totals count once"),
    "taking the old edition out of the totals": (4, "totals count once"),
    "totals never going back an edition": (212, "totals count once"),
    "rescoring from what was published": (6, "results stand"),
    "the seat condition": (2, "only the seated play"),
    "starting each round once": (7, "one round at a time"),
    "keeping the host's powers from a stand-in": (1, "a stand-in only keeps play going"),
    "undoing a struck player's rating": (28, "a match is rated once"),
    "fixing a finished match's standings": (27, "a finished match has the same winners everywhere"),
    "taking a removed player out of the match": (2, "a finished match has the same winners everywhere"),
    "reading a history's last edition": (7, "records count once"),
    "dropping the digests after a rescore": (6, "the hall of fame is as a recount would have it"),
    "dropping the digests after a late round": (3, "the hall of fame is as a recount would have it"),
    "adding up a rating after a match": (4, "a match is rated once"),
    "adding a match to personal records once": (2, "personal records are as a recount would have them"),
    "undoing a struck player's personal records": (2, "personal records are as a recount would have them"),
    "renaming in the hall of fame": (6, "a new name is shown"),
    "the mark of a ban": (1, "a ban is honoured"),
    "the quota's condition": (0, "a quota holds"),
    "sharing a look within one revision": (8, "nothing breaks"),
    "noting a rename": (18, "a new name shows"),
    "one board for a date": (1, "a date has one board"),
    "retrying unprocessed items": (0, "the schedule finishes every closing"),
    "following empty pages": (4, "every acknowledged word counts"),
    "following short pages": (3, "every acknowledged word counts"),
}


@cache
def keeps_every_promise(seed, parts):
    return broken_promise(seed, parts) is None


def broken_promise(seed, parts):
    try:
        simulate(seed, parts.split())
    except BrokenPromiseError as error:
        return error.promise
    return None


@pytest.mark.parametrize("name", SAFEGUARDS)
def test_a_promise_breaks_without(name):
    safeguard, (recorded, promise) = SAFEGUARDS[name], CAUGHT[name]
    # A change to the backend's calls reshuffles every game, so the recorded seed is only where to start.
    seeds = range(recorded, recorded + SEEDS_TRIED)
    with safeguard.removed():
        found = next((seed for seed in seeds if broken_promise(seed, safeguard.parts) == promise), None)
    assert found is not None
    assert keeps_every_promise(found, safeguard.parts), "It breaks with the safeguard too."
    if found != recorded:
        warnings.warn(f"Record seed {found} for {name!r}, to keep this quick.", stacklevel=1)
