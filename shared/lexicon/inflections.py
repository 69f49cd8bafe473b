"""The inflections of words, as their definitions name them."""

import re
from collections.abc import Iterator, Set

from shared.game.language import Language
from shared.game.languages import ENGLISH
from shared.lexicon.block_file import BlockFile
from shared.lexicon.definitions import definition_files

_INFLECTION = re.compile(r"[a-z ]*(?:plural|tense|form|participle|comparative|superlative) of ([a-z]+)")


def inflections_of(words: Set[str], language: Language) -> set[str]:
    """This reads every definition, so it is for an operator and not for a function."""
    pairs = list(_forms_and_bases(language))
    forms = {form for form, base in pairs if base in words}
    # A participle can be a noun, with a plural of its own.
    forms |= {form for form, base in pairs if base in forms and base.endswith("ing")}
    return forms - words


def _forms_and_bases(language: Language) -> Iterator[tuple[str, str]]:
    for path in definition_files(language):
        for word, bases, *definitions in BlockFile.at(path).records():
            # An English word's bases include those that it is only derived from.
            if language is ENGLISH:
                yield from ((word, said[1]) for said in map(_INFLECTION.match, definitions) if said)
            else:
                yield from ((word, base) for base in bases.split())
