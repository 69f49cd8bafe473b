"""Making a challenge, starting a turn at it, answering it, and finding a stranger's."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from random import SystemRandom

from shared.accounts.deletions import DeletedAccounts
from shared.accounts.store import Bans
from shared.challenges.kind import ChallengeTurn
from shared.challenges.model import MOST_STRANGERS, Challenge, Turn, TurnResult
from shared.challenges.store import Challenges, News
from shared.game.codes import new_code
from shared.game.rules import Rules
from shared.game.standings import Player
from shared.rounds.deadline import MARGIN
from shared.rounds.service import make_board, new_round, open_own_round
from shared.rounds.sheets import Sheets
from shared.site.store import EditedWords
from shared.storage.items import Items

_OFFERS_READ = 20
_TIME_TO_START = timedelta(hours=1)


def make_challenge(
    items: Items, rules: Rules, now: datetime, *, is_for_anyone: bool = False, follows: str | None = None
) -> Challenge:
    challenge = Challenge(new_code(SystemRandom()), rules, now, is_for_anyone, follows)
    Challenges(items).create(challenge, make_board(rules, EditedWords(items).get(rules.played_in).value))
    return challenge


def start_turn(items: Items, challenge: Challenge, player: Player, now: datetime) -> Turn | None:
    """None if the challenge has gone. Of two starts at once, one round is never told to anybody, and expires.

    The turn is written last. If this dies before then, the player has seen nothing and can start afresh.
    """
    solution = Challenges(items).solution(challenge)
    if solution is None:
        return None
    dealt = new_round(ChallengeTurn.name, challenge.rules, solution, now, shards=1)
    round_ = replace(dealt, owner=player.id, challenge=challenge.code)
    turn = Turn(player, round_.id, round_.ends_at)
    Challenges(items).list_under([player], challenge)
    open_own_round(items, player, round_, solution, challenge.kept_until)
    _announce(items, challenge, turn, now)
    started = Challenges(items).change(challenge.code, lambda kept: kept.with_turn(turn, now))
    return started.turn_of(player) if started else None


def _announce(items: Items, challenge: Challenge, turn: Turn, now: datetime) -> None:
    """This is done at the start, since a player who leaves half-way makes no later request."""
    told = _others(challenge.turns, turn.player)
    if not challenge.turns:
        if challenge.is_for_anyone:
            Challenges(items).offer(challenge)
        if challenge.follows and (earlier := Challenges(items).get(challenge.follows, now)):
            told = _others(earlier.turns, turn.player)
            Challenges(items).list_under(told, challenge)
    news = News(challenge.code, turn.player.lasting_id, turn.ends_at + MARGIN)
    Challenges(items).tell(told, news, challenge.kept_until)


def _others(turns: Iterable[Turn], player: Player) -> list[Player]:
    return [turn.player for turn in turns if turn.player.has_account and turn.player.id != player.id]


def open_answer(items: Items, challenge: Challenge, now: datetime) -> str | None:
    """The code of the board that answers it, unless that has closed."""
    answer = Challenges(items).get(challenge.answer, now) if challenge.answer else None
    return answer.code if answer and now < answer.closes_at else None


def make_answer(items: Items, challenge: Challenge, rules: Rules, now: datetime) -> str:
    """Players who answer at the same moment all get the same board."""
    code = make_challenge(items, rules, now, follows=challenge.code).code
    answered = Challenges(items).change(
        challenge.code, lambda kept: replace(kept, answer=code) if kept.answer == challenge.answer else kept
    )
    return (answered and answered.answer) or code


def find_rival(items: Items, player: Player, rules: Rules, now: datetime) -> Challenge | None:
    """A board that a stranger has played and this player has not. Whoever has waited longest comes first."""
    offered = Challenges(items).get_many(Challenges(items).on_offer(rules, _OFFERS_READ), now)
    for each in sorted(offered, key=lambda challenge: (len(challenge.turns), challenge.made_at)):
        if len(each.turns) >= MOST_STRANGERS or now + _TIME_TO_START > each.closes_at:
            Challenges(items).withdraw(each)
        elif each.turns and not each.turn_of(player):
            challenge = settled(items, each, now)
            first = challenge.turns[0]
            if first.result is None:
                continue
            if first.result.words and _may_be_met(items, first.player):
                return challenge
            Challenges(items).withdraw(challenge)
    return None


def _may_be_met(items: Items, player: Player) -> bool:
    return player.has_account and not Bans(items).has(player.id) and not DeletedAccounts(items).has(player.id)


def settled(items: Items, challenge: Challenge, now: datetime) -> Challenge:
    """With a result for every turn whose time is up.

    The sheet loses its seat in the write that reads it. So every word that was acknowledged is in the result,
    no later one can be, and all who read it get the same.
    """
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
