"""challenges: a Boggle board that each person plays once, whenever they like."""

from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from functions.api.access import require_account
from functions.api.codes import find_challenge, no_such_challenge
from functions.api.errors import ApiError
from functions.api.quotas import CHALLENGES_MADE, CHALLENGES_STARTED, spend
from functions.api.rounds import LanguageCode, find_round
from functions.api.router import Body, Call, Router
from functions.challenges.views import ChallengeView, views_of
from functions.views.round import RoundView
from functions.wiring import clock, items, settings
from shared.challenges.service import (
    find_rival,
    make_answer,
    make_challenge,
    open_answer,
    settled,
    start_turn,
)
from shared.challenges.store import Challenges
from shared.game.languages import ENGLISH, LANGUAGES
from shared.game.rules import BOGGLE, RULES, Rules
from shared.rounds.sheets import Sheets

router = Router()
handler = router.handle

_LISTED = 20


class NewChallenge(Body):
    model_config = ConfigDict(extra="forbid")

    rules: Literal["boggle", "boggle-1976", "big-boggle", "boggle-master"] = "boggle"
    seconds: int = Field(default=BOGGLE.seconds, ge=10, le=1800)
    language: LanguageCode = ENGLISH.code

    def as_rules(self) -> Rules:
        rules = RULES[self.rules].in_language(LANGUAGES[self.language])
        return replace(rules, seconds=self.seconds, cancels=False, clean=settings().clean)


class ChallengeCode(BaseModel):
    code: str


@router.route("POST /api/challenges", refusals=(403, 429))
def create_challenge(call: Call, body: NewChallenge) -> ChallengeCode:
    """Deal a private challenge. Nobody's clock starts yet, and only its code leads to it."""
    require_account(call.player)
    spend(call.player, CHALLENGES_MADE)
    return ChallengeCode(code=make_challenge(items(), body.as_rules(), clock()).code)


@router.route("POST /api/challenges/anyone", refusals=(403, 429))
def play_someone(call: Call, body: NewChallenge) -> ChallengeCode:
    """A board that another person has played lately, or else a new one that will wait for the next."""
    require_account(call.player)
    spend(call.player, CHALLENGES_MADE)
    rules, now = body.as_rules(), clock()
    found = find_rival(items(), call.player, rules, now)
    return ChallengeCode(code=(found or make_challenge(items(), rules, now, is_for_anyone=True)).code)


class OwnChallenges(BaseModel):
    challenges: list[ChallengeView] = Field(description="The newest 20, without their words.")


@router.route("GET /api/challenges")
def list_own_challenges(call: Call) -> OwnChallenges:
    """The challenges that the caller has started, or has been sent as an answer."""
    require_account(call.player)
    now = clock()
    found = Challenges(items()).get_many(Challenges(items()).codes_of(call.player, _LISTED), now)
    challenges = [settled(items(), each, now) for each in found]
    return OwnChallenges(challenges=views_of(challenges, call.player, now, with_words=False))


@router.route("GET /api/challenges/{code}", refusals=(404,))
def fetch_challenge(call: Call) -> ChallengeView:
    """Who has played. Their scores and words are secret until the caller has finished."""
    require_account(call.player)
    now = clock()
    challenge = settled(items(), find_challenge(call.path["code"]), now)
    Challenges(items()).mark_read(call.player, challenge.code, now)
    return views_of([challenge], call.player, now, with_words=True)[0]


@router.route("POST /api/challenges/{code}/start", refusals=(403, 404, 409, 429))
def start_challenge(call: Call) -> RoundView:
    """The caller's round, whose clock starts now. Asking again gives the same one."""
    require_account(call.player)
    challenge = find_challenge(call.path["code"])
    turn = challenge.turn_of(call.player)
    if turn is None:
        challenge.require_room(clock())
        spend(call.player, CHALLENGES_STARTED)
        turn = start_turn(items(), challenge, call.player, clock())
    if turn is None:
        raise no_such_challenge()
    round_ = find_round(turn.round_id)
    return RoundView.of(round_, Sheets(items()).get(round_, call.player), clock())


@router.route("POST /api/challenges/{code}/answer", refusals=(403, 404, 409, 429))
def answer_challenge(call: Call) -> ChallengeCode:
    """One new private board for the same players, who hear of it once it has been played."""
    require_account(call.player)
    challenge = find_challenge(call.path["code"])
    if challenge.turn_of(call.player) is None:
        raise ApiError(409, "not_played", "Play this board before you answer it.")
    if code := open_answer(items(), challenge, clock()):
        return ChallengeCode(code=code)
    spend(call.player, CHALLENGES_MADE)
    rules = replace(challenge.rules, clean=settings().clean)
    return ChallengeCode(code=make_answer(items(), challenge, rules, clock()))
