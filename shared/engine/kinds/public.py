"""The public round: one board for everybody who is signed in."""

from datetime import datetime

from shared.engine.kinds.kind import Kind
from shared.game.round import Round
from shared.game.standings import Player
from shared.store.items import Items
from shared.store.schedules import Schedules


class Public(Kind):
    name = "public"
    needs_seat = False
    is_private = False
    updates = ("archive",)
    has_live_standings = True

    def may_read(self, items: Items, round_: Round, player: Player, now: datetime) -> bool:
        return True

    def has_started(self, items: Items, round_: Round, now: datetime) -> bool:
        """The current round stays open for a function whose clock is a little behind its dealer's."""
        if round_.has_started(now):
            return True
        current = Schedules(items).get().value.current
        return current is not None and current.round_id == round_.id
