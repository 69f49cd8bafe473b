"""One player's turn at a challenge. It is never closed: `settled` reads its sheet.

Each turn has its own copy of the solution. That costs a few write units, and in return a word needs no
further look-up, and a turn can expire or be erased by itself.
"""

from datetime import datetime

from shared.game.standings import Player
from shared.rounds.deadline import may_close
from shared.rounds.kind import Kind
from shared.rounds.model import Round
from shared.rounds.sheets import OwnSheet
from shared.storage.items import Items


class ChallengeTurn(Kind):
    name = "challenge"
    is_contested = False
    keeps_pace = True

    def may_read(self, items: Items, round_: Round, player: Player, now: datetime) -> bool:
        return player.id == round_.owner

    def is_over_for(self, round_: Round, sheet: OwnSheet, now: datetime) -> bool:
        """This opens the solution, so it waits until no function's clock can still let a word in."""
        return not sheet.seated or may_close(round_, now)


KINDS = (ChallengeTurn(),)
