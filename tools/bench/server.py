"""`goggle play`: what a word costs it, how it starts on a large folder, and whether it leaks."""

from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from infra.local.data_folder import open_data_folder
from shared.storage.items import FORMAT, Key, number, text
from tools.bench.report import Figure, Table, figures, time_ratio
from tools.bench.rig.crowd import WORDS_EACH, player, typical_boards
from tools.bench.rig.servers import ON_MOTO, Client, Running, bare_server, goggle, source_at
from tools.bench.rig.turns import median_turn

_TURNS = 9
_PLAYERS_A_TURN = 4
_ITEMS = 50_000
_AT_THE_TABLE, _POLLS, _POLLS_TO_WARM_UP = 20, 20_000, 200
_MB = 1_000_000


def measure() -> list[Table]:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        return [figures("server", *_a_word(folder), _start_up(folder), _memory(folder))]


def _a_word(folder: Path) -> list[Figure]:
    solution = typical_boards(9)[4]
    board = "--board", str(solution.board)
    # The server on moto has an older word list, with the same common words.
    words = [word for word, usage in solution.words.items() if usage.common][:WORDS_EACH]
    assert len(words) == WORDS_EACH

    def cpu_for_each(server: Running, clients: list[Client], round_id: str) -> float:
        before = server.cpu_seconds()
        for client in clients:
            for word in words:
                reply = client.ask("POST", f"/api/rounds/{round_id}/words", {"words": [word]})
                assert reply["results"][0]["verdict"] == "accepted"
        return (server.cpu_seconds() - before) / (len(clients) * len(words))

    def in_goggle(server: Running, turn: int, players: int) -> float:
        clients = [server.sign_up(player(turn * players + each).name) for each in range(players)]
        return cpu_for_each(server, clients, clients[0].ask("GET", "/api/rounds/current")["id"])

    with ExitStack() as held:
        ours = held.enter_context(goggle(folder / "ours", *board))
        on_moto = held.enter_context(
            goggle(folder / "moto", *board, source=held.enter_context(source_at(ON_MOTO)))
        )
        bare = held.enter_context(bare_server(folder))
        to_bare = [Client(bare.port, (folder / "token").read_text())] * _PLAYERS_A_TURN
        turns = [
            (
                in_goggle(ours, turn, _PLAYERS_A_TURN),
                cpu_for_each(bare, to_bare, "any"),
                in_goggle(on_moto, turn, 1),
            )
            for turn in range(_TURNS + 1)
        ][1:]
    against_bare, against_moto = (median_turn((each[0], each[side]) for each in turns) for side in (1, 2))
    return [
        time_ratio("CPU time of a word, against a bare route", *against_bare, at_most=2),
        time_ratio("The same, against the server on moto", *against_moto, at_most=0.25),
    ]


def _start_up(folder: Path) -> Figure:
    def seconds_to_start(name: str) -> float:
        with goggle(folder / name) as server:
            return server.seconds_to_start

    sheet = {"v": number(FORMAT), "words": {"SS": list(typical_boards(9)[4].words)[:WORDS_EACH]}}
    with open_data_folder(folder / "large") as large:
        seconds_to_start("empty")
        large.items.put_many(
            Key(f"SHEET#{each // 100:016x}#0", player(each).id).attributes()
            | sheet
            | {"player": text("somebody")}
            for each in range(_ITEMS)
        )
    seconds_to_start("large")
    turns = [(seconds_to_start("large"), seconds_to_start("empty")) for _ in range(_TURNS)]
    return time_ratio(f"Start-up with {_ITEMS:,} items, against none", *median_turn(turns), at_most=1.2)


def _memory(folder: Path) -> Figure:
    def gained(server: Running, polls: int) -> float:
        clients = [server.sign_up(player(each).name) for each in range(_AT_THE_TABLE)]
        table = "/api/tables/" + clients[0].ask("POST", "/api/tables", {"seconds": 1800})["code"]
        for client in clients:
            client.ask("POST", f"{table}/players")
        clients[0].ask("POST", f"{table}/rounds")
        resident = []
        for times in (_POLLS_TO_WARM_UP, polls):
            for client in islice(cycle(clients), times):
                client.ask("GET", table)
            resident.append(server.process.memory_info().rss)
        return (resident[1] - resident[0]) / _MB

    with goggle(folder / "polled") as server:
        ours = gained(server, _POLLS)
    with source_at(ON_MOTO) as source, goggle(folder / "polled-on-moto", source=source) as server:
        baseline = f"{gained(server, _POLLS // 40):.0f} MB on moto, over {_POLLS // 40} polls"
    what = f"Memory gained over {_POLLS:,} polls at a table of {_AT_THE_TABLE}"
    return Figure(what, f"{ours:.1f} MB", baseline, "< 10 MB", ours < 10)
