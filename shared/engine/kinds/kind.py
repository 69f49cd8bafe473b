"""The questions that every kind of round answers.

submit-word imports the kinds, so they only say what is to happen. The steps that do it are the engine's.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Literal

from shared.engine.taking_part import membership_at
from shared.store.histories import Histories
from shared.store.items import Items
from shared.store.sheets import Sheets

if TYPE_CHECKING:
    from shared.game.members import Status
    from shared.game.round import Round
    from shared.game.standings import Player
    from shared.store.sheets import OwnSheet


Update = Literal["archive", "match", "next round"]
"""The steps of `shared.engine.filing`."""


class Kind(ABC):
    name: str
    """Stored with each round, so it never changes."""

    needs_seat = True
    """Who may write: the seated alone, or anybody who is signed in."""
    is_private = True
    """Whether reading it takes an account that has not been deleted."""
    has_countdown = False
    """Whether its board is secret until `starts_at`. If not, it is open as soon as anybody knows its id."""
    is_contested = True
    """Whether it is closed and ranked at its end. If not, it ends for each player separately."""
    is_practice = False
    """Whether its player may have any hint that they like."""
    has_goal = False
    """Whether each word's reply tells the progress towards a goal."""
    has_clock = True
    """Whether a player's time runs out. If not, they finish it when they like."""
    keeps_pace = False
    """Whether the sheet notes how far into the round each word came."""
    updates: tuple[Update, ...] = ()
    """What its published results update, in order."""
    lists_idle = False
    """Whether somebody who had a seat and found no word is among its players."""
    has_live_standings = False
    has_reveal = False
    """Whether its results also hold who found each word, for showing all at once."""

    @abstractmethod
    def may_read(self, items: Items, round_: Round, player: Player, now: datetime) -> bool: ...

    def has_started(self, items: Items, round_: Round, now: datetime) -> bool:
        return not self.has_countdown or round_.has_started(now)

    def is_over_for(self, round_: Round, sheet: OwnSheet, now: datetime) -> bool:
        """Whether the time of the player with this sheet has ended."""
        return round_.is_over(now)

    def expires(self, round_: Round) -> datetime | None:
        """When it is deleted. None keeps it for good."""
        return None


class TableKind(Kind):
    """A kind that is played in matches, by the members of a table."""

    games: Collection[str]
    """The names of the rules that it can be played under."""
    settings: Collection[str]
    """What a host may choose, beside the rules."""
    seconds = range(10, 1800 + 1)
    default_seconds = 180
    default_rounds = 1
    starts_itself = False
    """Whether each round and each match follows the last unasked. If not, the host starts them."""
    is_rated = False
    idle_life: timedelta
    """How long the table is kept after its last change. Its rounds and matches outlive it."""

    updates: tuple[Update, ...] = ("match",)
    has_countdown = True
    lists_idle = True
    has_reveal = True

    def may_read(self, items: Items, round_: Round, player: Player, now: datetime) -> bool:
        part = membership_at(items, round_.table or "", player, now)
        if part == "seated" or self.lets_read(part, Sheets(items).get(round_, player)):
            return True
        return part == "left" and Histories(items).has_hosted(player.id, round_)

    def lets_read(self, part: Status | None, sheet: OwnSheet) -> bool:
        """The seated read every round, those who left the ones that they played, and the removed none."""
        if part is None:
            # Once a table of format 1 has gone, a lost seat is the only sign of a removal.
            return sheet.seated
        if part == "left":
            return bool(sheet.words) or (sheet.seated and self.lists_idle)
        return part == "seated"
