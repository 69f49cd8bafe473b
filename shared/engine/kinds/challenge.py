"""One player's turn at a challenge. It is never closed: `shared.engine.challenge_results` reads its sheet."""

from datetime import datetime

from shared.engine.deadline import may_close
from shared.engine.kinds.kind import Kind
from shared.game.round import Round
from shared.game.standings import Player
from shared.store.items import Items
from shared.store.sheets import OwnSheet


class ChallengeTurn(Kind):
    name = "challenge"
    is_contested = False
    keeps_pace = True

    def may_read(self, items: Items, round_: Round, player: Player, now: datetime) -> bool:
        return player.id == round_.owner

    def is_over_for(self, round_: Round, sheet: OwnSheet, now: datetime) -> bool:
        """This opens the solution, so it waits until no function's clock can still let a word in."""
        return not sheet.seated or may_close(round_, now)
