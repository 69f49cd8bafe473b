"""define-word: what a word means."""

from datetime import datetime
from functools import lru_cache

from pydantic import Field

from functions.api.languages import WithSpellings, asked_language
from functions.api.refusal import ApiError
from functions.api.router import Call, Router
from functions.wiring import clock, items, settings
from shared.game.language import Language
from shared.game.languages import ENGLISH, LANGUAGES
from shared.game.word_edits import WordEdits
from shared.game.words import MAX_TYPED_LENGTH
from shared.lexicon.definitions import clean_definitions, define
from shared.lexicon.words import spellings
from shared.store.word_edits import EditedWords

router = Router()
handler = router.handle


class Meaning(WithSpellings):
    word: str
    accepted: bool = Field(description="The lexicon has it, whatever a game's shortest word.")
    definitions: list[str]
    bases: list[str] = Field(description="The words that this one is a form or a spelling of.")
    language: str
    defined_in: str = Field(description="The language in which the definitions are written.")


@router.route("GET /api/words/{word}", query=("clean", "language"), refusals=(400,))
def define_word(call: Call) -> Meaning:
    """A word's definitions. A word that the lexicon lacks is no error. `clean=true` hides vulgar senses."""
    typed = call.path["word"]
    if len(typed) > MAX_TYPED_LENGTH:
        raise ApiError(400, "bad_request", f"A word takes at most {MAX_TYPED_LENGTH} characters.")
    language = asked_language(call.query.get("language"), ENGLISH)
    entry = define(language.normalise(typed), language)
    meaning = Meaning(**vars(entry), language=language.code, defined_in=language.defined_in)
    if spelled := spellings((entry.word, *entry.bases), language):
        meaning.spellings = {language.code: spelled}
    if settings().clean or call.query.get("clean", "").lower() == "true":
        meaning.definitions = clean_definitions(meaning.word, language)
    edits = _edits(clock().replace(second=0, microsecond=0), language)
    meaning.accepted = (meaning.accepted or meaning.word in edits.added) and meaning.word not in edits.barred
    return meaning


@lru_cache(maxsize=len(LANGUAGES))
def _edits(minute: datetime, language: Language) -> WordEdits:
    return EditedWords(items()).get(language).value
