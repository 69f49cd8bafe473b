"""What has happened in a player's challenges. It rides on the reply that a page asks for on arriving."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice

from pydantic import BaseModel, Field

from functions.wiring import clock, items
from shared.accounts.store import Accounts, Bans
from shared.challenges.model import Challenge
from shared.challenges.store import Challenges
from shared.game.standings import Player

_MOST_CHALLENGES = 5


class ChallengeNews(BaseModel):
    code: str
    name: str = Field(description="Who has played it.")
    display_name: str
    new_board: bool = Field(
        description="It is their answer to an earlier one, and the caller has yet to play."
    )


def challenge_news(player: Player) -> list[ChallengeNews]:
    """One read, unless there is some. Asking for the challenge marks it as read."""
    played = sorted(islice(_played(player, clock()), _MOST_CHALLENGES), key=lambda each: each[0].made_at)
    names = Accounts(items()).display_names(rival for _, rivals in played for rival in rivals)
    return [
        ChallengeNews(
            code=challenge.code,
            name=rival.name,
            display_name=names[rival],
            new_board=challenge.turn_of(player) is None,
        )
        for challenge, rivals in played
        for rival in rivals
    ]


def _played(player: Player, now: datetime) -> Iterator[tuple[Challenge, list[Player]]]:
    """Each challenge that has news, with those whom it is about, in the order in which they began."""
    for code, told in Challenges(items()).news_for(player, now):
        challenge = Challenges(items()).get(code, now)
        players = [turn.player for turn in challenge.turns] if challenge else []
        rivals = [each for each in players if each.lasting_id in told and not Bans(items()).has(each.id)]
        if len(rivals) < len(told):
            # Nobody will follow news that is not shown, so it would be read again at every visit.
            Challenges(items()).mark_read(player, code, now, but={each.lasting_id for each in rivals})
        if challenge and rivals:
            yield challenge, rivals
