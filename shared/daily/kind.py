"""A daily board: one round for each date, which anybody may sit down to, with no clock and no ranking."""

from datetime import datetime

from shared.game.standings import Player
from shared.rounds.kind import Kind
from shared.rounds.model import Round
from shared.rounds.sheets import OwnSheet, Sheets
from shared.storage.items import Items


class Daily(Kind):
    name = "daily"
    is_contested = False
    has_clock = False
    has_goal = True
    keeps_pace = True

    def may_read(self, items: Items, round_: Round, player: Player, now: datetime) -> bool:
        return Sheets(items).get(round_, player).is_laid

    def is_over_for(self, round_: Round, sheet: OwnSheet, now: datetime) -> bool:
        """Giving up gives up the seat."""
        return not sheet.seated


KINDS = (Daily(),)
