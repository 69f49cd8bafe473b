"""A practice board: one player's own, with no clock. It counts for nothing, and is deleted at `ends_at`."""

from datetime import datetime, timedelta

from shared.game.standings import Player
from shared.rounds.kind import Kind
from shared.rounds.model import Round
from shared.rounds.sheets import OwnSheet
from shared.storage.items import Items


class Practice(Kind):
    name = "practice"
    is_contested = False
    has_clock = False
    is_practice = True
    kept = timedelta(days=30)

    def may_read(self, items: Items, round_: Round, player: Player, now: datetime) -> bool:
        return player.id == round_.owner

    def is_over_for(self, round_: Round, sheet: OwnSheet, now: datetime) -> bool:
        """Finishing the board gives up the seat."""
        return not sheet.seated or round_.is_over(now)

    def expires(self, round_: Round) -> datetime:
        return round_.ends_at


KINDS = (Practice(),)
