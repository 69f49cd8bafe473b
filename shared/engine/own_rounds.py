"""A round that is dealt for one player alone: a practice board, or a turn at a challenge."""

from datetime import datetime

from shared.game.round import Round
from shared.game.solver import Solution
from shared.game.standings import Player
from shared.store.items import Items
from shared.store.parts import Memberships
from shared.store.rounds import Rounds
from shared.store.sheets import Sheets


def open_own_round(
    items: Items, player: Player, round_: Round, solution: Solution, expires: datetime
) -> None:
    """It is listed under the player first, so that an erasure can find whatever follows."""
    Memberships(items).save_own_round(player.id, round_.id, expires)
    Rounds(items).create(round_, solution, expires)
    Sheets(items).lay(round_, {player: []}, revision=0, expires=expires)
