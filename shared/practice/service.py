"""Starting and finishing a practice board."""

from dataclasses import replace
from datetime import datetime

from shared.game.rules import Rules
from shared.game.solver import Solution
from shared.game.standings import Player
from shared.practice.kind import Practice
from shared.rounds.model import Round
from shared.rounds.service import new_round, open_own_round
from shared.rounds.sheets import Sheets
from shared.storage.items import Items


def start_practice(items: Items, player: Player, rules: Rules, solution: Solution, now: datetime) -> Round:
    kind = Practice()
    rules = replace(rules, seconds=int(kind.kept.total_seconds()), cancels=False, doubles=False)
    round_ = replace(new_round(kind.name, rules, solution, now, shards=1), owner=player.id)
    open_own_round(items, player, round_, solution, kind.expires(round_))
    return round_


def finish_practice(items: Items, round_: Round, player: Player) -> None:
    Sheets(items).set_seat(round_, player, seated=False, revision=1)
