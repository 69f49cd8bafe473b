"""A game's language in a request, and its words' spellings in a reply."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from functions.api.known_rounds import find_solution
from functions.api.refusal import ApiError
from shared.game.language import Language
from shared.game.languages import ENGLISH, LANGUAGES, language_named
from shared.game.rules import Rules

LanguageCode = Annotated[
    str, AfterValidator(lambda typed: language_named(typed).code), Field(examples=list(LANGUAGES))
]

Spellings = dict[str, dict[str, str]]


class WithSpellings(BaseModel):
    spellings: Spellings = Field(
        default={},
        exclude_if=lambda spellings: not spellings,
        description="By language, how this reply's words are written, where that is not as they are played.",
    )


def spellings_of(words: Iterable[str], round_id: str, rules: Rules) -> Spellings:
    """English words are played as they are written, so they cost no read."""
    if rules.language == ENGLISH.code:
        return {}
    known = find_solution(round_id).spellings
    return {rules.language: {word: known[word] for word in words if word in known}}


def asked_language(typed: str | None, unless_given: Language) -> Language:
    try:
        return language_named(typed) if typed else unless_given
    except ValueError as error:
        raise ApiError(400, "bad_request", str(error)) from None
