"""200 players at once against `goggle play`, on loopback."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import reduce

import httpx
import pytest

from functions import wiring
from infra.local.cognito.accounts import Account
from infra.local.cognito.tokens import Tokens
from infra.local.data_folder import open_data_folder
from shared.game import standings
from shared.rounds.store import Rounds
from shared.tables.model import Table
from shared.tables.service import change_table
from shared.tables.store import Tables
from tests.support.player import Player, ok, refusal
from tests.support.server import Server
from tests.support.world import BOARD_P, World

pytestmark = pytest.mark.slow

NAMES = [f"player{number:03}" for number in range(200)]
PATIENCE = 300
BATCHES = 3


def tokens_for(path, names):
    """Signed with the folder's own key. Signing up would spend the test's time on hashing passwords."""
    with open_data_folder(path) as folder:
        tokens = Tokens(folder)
    accounts = (Account(sub=f"id-{name}", name=name, status="CONFIRMED", password_hash="") for name in names)
    return {account.name: {"AccessToken": tokens.access(account, "load")} for account in accounts}


def all_at_once(server, tokens, play, meanwhile=lambda: None):
    """Each player has a thread and a connection. Returns what `play` returned, by name."""
    start = threading.Barrier(len(tokens))

    def run(name):
        # There is no TLS here, and loading certificates 200 times is slow.
        with httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False) as http:
            start.wait(PATIENCE)
            return play(Player(http, name, tokens[name]))

    with ThreadPoolExecutor(len(tokens)) as pool:
        outcomes = pool.map(run, tokens)
        meanwhile()
        return dict(zip(tokens, outcomes, strict=True))


def words_on(round_id):
    rounds = Rounds(wiring.items())
    return sorted(rounds.solution(rounds.get(round_id)).words)


def seat_in_one_write(code, names, now):
    """Each join reads who is present, so 200 joins would be slow."""
    guests = [standings.Player(f"id-{name}", name) for name in names]
    read = Tables(wiring.items()).get(code, now)
    change_table(wiring.items(), read, lambda table: reduce(Table.joined_by, guests, table), now)


def test_a_kill_among_200_players_loses_no_acknowledged_word(tmp_path):
    with open_data_folder(tmp_path) as folder, World(folder=folder, start=datetime.now(UTC)) as world:
        round_ = world.open_round(BOARD_P)
        words = words_on(round_["id"])
    tokens = tokens_for(tmp_path, NAMES)
    answered, restarted = threading.Semaphore(0), threading.Event()

    def play(player):
        """Nothing is sent twice, so a word that the kill took would stay lost."""
        acknowledged, unanswered = set(), set()
        for batch in range(BATCHES):
            if batch == BATCHES - 1:
                assert restarted.wait(PATIENCE)
            first = NAMES.index(player.name) + 2 * batch
            sent = words[first : first + 2]
            try:
                assert player.verdicts(round_["id"], *sent) == ["accepted", "accepted"]
                acknowledged.update(sent)
                answered.release()
            except httpx.TransportError:
                unanswered.update(sent)
                assert restarted.wait(PATIENCE)
        return acknowledged, unanswered

    def kill_and_restart():
        try:
            assert all(answered.acquire(timeout=PATIENCE) for _ in range(len(NAMES) // 2))
            server.kill()
            server.start()
        finally:
            restarted.set()

    with Server(tmp_path) as server:
        told = all_at_once(server, tokens, play, meanwhile=kill_and_restart)
        assert "Traceback" not in server.output()

    with open_data_folder(tmp_path) as folder, World(folder=folder, start=datetime.now(UTC)) as world:
        world.finish(round_)
        for name, (acknowledged, unanswered) in told.items():
            counted = set(world.player(name).words_of(round_["id"], name))
            assert acknowledged <= counted <= acknowledged | unanswered
    acknowledged, unanswered = (sum(map(len, words)) for words in zip(*told.values(), strict=True))
    print(f"{acknowledged} words acknowledged and counted; {unanswered} in flight at the kill")
    assert unanswered, "The kill interrupted nobody."


def test_200_players_asking_at_once_add_the_totals_once_and_the_201st_has_no_seat(tmp_path):
    earlier = datetime.now(UTC) - timedelta(minutes=10)
    with open_data_folder(tmp_path) as folder, World(folder=folder, start=earlier) as world:
        host = world.player(NAMES[0])
        code = ok(host.post("/tables", {"seconds": 10, "rounds": 2, "cancels": False}))["code"]
        seat_in_one_write(code, NAMES[1:-1], world.now())
        ok(world.player(NAMES[-1]).post(f"/tables/{code}/players"))
        round_ = ok(host.post(f"/tables/{code}/rounds"))
        world.move_to(round_["starts_at"])
        words = words_on(round_["id"])
        scores = {
            name: world.player(name).submit(round_["id"], *words[: 1 + number % 5])["score"]
            for number, name in enumerate(NAMES)
        }
    tokens = tokens_for(tmp_path, [*NAMES, "latecomer"])
    latecomer = tokens.pop("latecomer")

    def ask(player):
        return player.wait_for_results(round_["id"], PATIENCE)["me"]["score"]

    with Server(tmp_path) as server:
        assert all_at_once(server, tokens, ask) == scores
        table = Player(server.http, host.name, tokens[host.name]).read(f"/tables/{code}")
        assert {each["name"]: each["total"] for each in table["players"]} == scores
        joining = Player(server.http, "latecomer", latecomer).post(f"/tables/{code}/players")
        assert refusal(joining) == (409, "table_full")
        assert "Traceback" not in server.output()
