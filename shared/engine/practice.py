"""Starting and finishing a practice board."""

from dataclasses import replace
from datetime import datetime

from shared.engine.dealer import new_round
from shared.engine.kinds.practice import Practice
from shared.engine.own_rounds import open_own_round
from shared.game.round import Round
from shared.game.rules import Rules
from shared.game.solver import Solution
from shared.game.standings import Player
from shared.store.items import Items
from shared.store.sheets import Sheets


def start_practice(items: Items, player: Player, rules: Rules, solution: Solution, now: datetime) -> Round:
    kind = Practice()
    rules = replace(rules, seconds=int(kind.kept.total_seconds()), cancels=False, doubles=False)
    round_ = replace(new_round(kind.name, rules, solution, now, shards=1), owner=player.id)
    open_own_round(items, player, round_, solution, kind.expires(round_))
    return round_


def finish_practice(items: Items, round_: Round, player: Player) -> None:
    Sheets(items).set_seat(round_, player, seated=False, revision=1)
