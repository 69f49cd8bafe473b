"""How a turn at a challenge gets its result. Nothing waits for a turn to end: whoever next looks does this.

The sheet loses its seat in the write that reads it. So every word that was acknowledged is in the result,
no later one can be, and all who read it get the same.
"""

from collections.abc import Iterable
from datetime import datetime

from shared.engine.deadline import MARGIN
from shared.game.challenge import Challenge, Turn, TurnResult
from shared.game.standings import Player
from shared.store.challenges import Challenges
from shared.store.items import Items
from shared.store.sheets import Sheets


def settled(items: Items, challenge: Challenge, now: datetime) -> Challenge:
    """With a result for every turn whose time is up."""
    due = [turn for turn in challenge.turns if not turn.result and now >= turn.ends_at + MARGIN]
    return _with_results(items, challenge, due) if due else challenge


def leave_challenges(items: Items, player: Player) -> None:
    """The player's words stay, under an alias. Call this while their sheets are still there."""
    for code in Challenges(items).codes_of(player):
        challenge = Challenges(items).get_even_if_expired(code)
        if challenge and (turn := challenge.turn_of(player)):
            if not turn.result:
                _with_results(items, challenge, [turn])
            Challenges(items).change(code, lambda kept: kept.forgetting(player))


def _with_results(items: Items, challenge: Challenge, turns: Iterable[Turn]) -> Challenge:
    results = {turn.round_id: TurnResult.of(Sheets(items).seal(turn.round_id, turn.player)) for turn in turns}
    return Challenges(items).change(challenge.code, lambda kept: kept.with_results(results)) or challenge
