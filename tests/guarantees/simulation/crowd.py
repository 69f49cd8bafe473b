"""The players and the schedule. They act at moments that the seed decides, and note what they are told."""

from contextlib import suppress
from functools import cache
from random import Random

from botocore.exceptions import ClientError

from infra.local.lambdas import scheduled_event
from shared.game.generator import generate
from shared.game.rules import BOGGLE, GOGGLE
from shared.lexicon.words import letter_counts, word_graph
from shared.storage.items import StoreBusyError
from tests.guarantees.simulation.ledger import LEAVER, Ledger, hold
from tests.guarantees.simulation.scheduler import Scheduler
from tests.support.world import Crash

HOST, WANDERER, TROUBLEMAKER, OUTSIDER = "ann", "bob", "dee", "eve"
NAMES = (HOST, WANDERER, LEAVER, TROUBLEMAKER)
FAILURES = (Crash, ClientError, StoreBusyError)


@cache
def solution_for(rules_name):
    rules = GOGGLE if rules_name == GOGGLE.name else BOGGLE
    return generate(rules, word_graph(), letter_counts(), Random(1))


class Crowd:
    def __init__(self, world, random):
        self.world, self.random = world, random
        self.time = Scheduler(world)
        self.ledger = Ledger()

    def anyone(self):
        return self.random.choice(NAMES)

    def sometime(self, earliest, latest, action, *arguments):
        self.time.at(self.random.uniform(earliest, latest), action, *arguments)

    def ask(self, name, method, path, body=None):
        """The reply, or None for a refusal or for no reply at all."""
        try:
            reply = self.world.player(name).request(method, path, json=body)
        except Crash:
            return None
        hold("nothing breaks", reply.status_code != 500, method, path)
        return reply.json() if reply.status_code == 200 else None

    def tick(self, function, order=None):
        with suppress(*FAILURES):
            self.world.lambdas.invoke(function, order or scheduled_event())
