"""A minute or two of play with everything going wrong, all of it decided by one seed."""

import logging
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from random import Random, SystemRandom
from unittest.mock import patch

from functions.api.quotas import PRACTICE_BOARDS
from functions.tables import crowds
from infra.catalogue import ERASE_PLAYERS
from infra.local.lambdas import scheduled_event
from shared.daily.dealing import make_daily_board
from shared.game.generator import generate
from shared.results import snapshots
from shared.rounds import public
from shared.rounds.kinds import KINDS
from tests.guarantees.simulation.audit import audit, rounds_at
from tests.guarantees.simulation.challenges import audit_challenge
from tests.guarantees.simulation.crowd import HOST, Crowd, solution_for
from tests.guarantees.simulation.daily import audit_daily, daily_solution
from tests.guarantees.simulation.duels import DUELLIST, audit_duels
from tests.guarantees.simulation.faults import Faults
from tests.guarantees.simulation.ledger import Ledger, hold
from tests.guarantees.simulation.parts import PARTS, ROUND_SECONDS
from tests.guarantees.simulation.round_play import record
from tests.guarantees.simulation.stand_ins import TEACHER, audit_stand_ins
from tests.guarantees.simulation.thrift import FEW_BOARDS, audit_reveals
from tests.support.replacing import replaced
from tests.support.world import World

_SECOND_ERASURE_AFTER = 81 * 60


@dataclass(frozen=True)
class Game:
    ledger: Ledger
    faults: Faults


@contextmanager
def ready_boards():
    """The same few boards every time, since dealing one takes longer than playing it."""
    with (
        replaced(generate, lambda rules, *_: solution_for(rules.name)),
        replaced(make_daily_board, lambda *_: daily_solution()),
    ):
        yield


def simulate(seed, parts, without=None):
    """Raises BrokenPromiseError, or returns the game that was played. `without` removes a safeguard."""
    system = Random(f"system {seed}")
    with ExitStack() as stack:
        for change in (
            # It is behind `secrets`, and so behind every id.
            patch.multiple(
                SystemRandom, random=system.random, getrandbits=system.getrandbits, randbytes=system.randbytes
            ),
            ready_boards(),
            patch.object(type(KINDS["league"]), "seconds", [ROUND_SECONDS]),
            replaced(PRACTICE_BOARDS, FEW_BOARDS),
            # Four players then take the paths of a huge round.
            patch.object(public, "PUBLIC_SHARDS", 2),
            patch.object(snapshots, "CHUNK_BYTES", 190),
            patch.object(crowds, "LARGEST_WITHOUT_SHARING", 1),
        ):
            stack.enter_context(change)
        logging.disable()
        stack.callback(logging.disable, logging.NOTSET)
        crowd = Crowd(stack.enter_context(World(round_seconds=ROUND_SECONDS)), Random(seed))
        if without:
            stack.enter_context(without(crowd.world))
        faults = Faults(crowd.world, crowd.time, crowd.random)
        for name in parts:
            crowd.time.at(0, PARTS[name], crowd)
        with faults.injecting():
            crowd.time.run()
        hold("nothing breaks", not faults.surprises, faults.surprises)
        _come_to_rest(crowd, erasing="deletion" in parts)
        _audit(crowd)
        audit_daily(crowd)
        if "duels" in parts:
            audit_duels(crowd.ledger, crowd.world.player(DUELLIST))
        if "polls" in parts:
            audit_reveals(crowd.ledger, crowd.world.player(HOST))
        if crowd.ledger.class_table:
            audit_stand_ins(crowd.ledger, crowd.world.player(TEACHER))
        if crowd.ledger.challenge:
            audit_challenge(crowd.ledger.challenge, crowd.world)
        return Game(crowd.ledger, faults)


def _come_to_rest(crowd, erasing):
    # The first closing can start a league's next round, which the second then closes.
    for _ in range(2):
        crowd.world.wait(120)
        crowd.world.close_due_rounds()
    for _ in range(2 * erasing):
        crowd.world.lambdas.invoke(ERASE_PLAYERS, scheduled_event())
        crowd.world.wait(_SECOND_ERASURE_AFTER)


def _audit(crowd):
    reader = crowd.world.player(HOST)
    tables = {code: reader.read(table.path) for code, table in crowd.ledger.tables.items()}
    # A round may have started whose every reply was lost.
    for table in tables.values():
        for each in rounds_at(table):
            if each["counted"]:
                record(crowd, reader.read(f"/rounds/{each['id']}"))
    audit(crowd.ledger, reader, tables)
