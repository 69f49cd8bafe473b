"""Playing at a table, in the fewest words."""

from shared.game.notation import parse_board
from shared.rounds import service as dealer
from shared.tables import rounds as table_rounds
from tests.support.player import ok
from tests.support.world import BOARD_P


def deal_board_p(monkeypatch):
    monkeypatch.setattr(
        table_rounds,
        "make_board",
        lambda rules, edits: dealer.make_board(rules, edits, parse_board(BOARD_P)),
    )


def seat(host, *guests, **settings):
    """The path of a new table."""
    table = f"/tables/{ok(host.post('/tables', settings))['code']}"
    for guest in guests:
        ok(guest.post(f"{table}/players"))
    return table


def begin(world, host, table):
    round_ = ok(host.post(f"{table}/rounds"))
    world.move_to(round_["starts_at"])
    return round_


def play(world, host, table, finds):
    round_ = begin(world, host, table)
    for player, words in finds.items():
        player.submit(round_["id"], *words.split())
    world.move_to(round_["ends_at"], plus=15 if round_["kind"] == "league" else 1.5)
    return round_["id"]


def column(table, field):
    return {player["name"]: player[field] for player in table["players"]}


def unseat(player, table, name):
    return player.request("DELETE", f"{table}/players/{name}")
