"""Words as people type them."""

import unicodedata
from collections.abc import Iterable

MAX_TYPED_LENGTH = 64

# Letters that Unicode does not take apart, though English spells them with plain ones.
_PLAIN_LETTERS = (("æ", "ae"), ("œ", "oe"), ("ø", "o"), ("ł", "l"), ("đ", "d"), ("\u0131", "i"))
_ACCENTS_AND_INVISIBLES = ("Mn", "Cf")
# Unicode sorts each run of accents, in a time that grows with the square of its length.
_LONGEST_TAKEN_APART = 400
# No letter has more. A sign for a whole phrase, such as U+FDFA, has up to 18.
_MOST_PARTS = 4


def normalise(typed: str, own_letters: Iterable[tuple[str, str]] = ()) -> str:
    """Drop case, accents, width, invisible marks and the space around a word.

    `own_letters` pairs a letter, taken apart, with what it becomes instead. Text that would be slow to take
    apart spells nothing, and loses only the space around it.
    """
    if typed.isascii():
        return typed.strip().lower()
    typed = typed.strip()
    if len(typed) > _LONGEST_TAKEN_APART:
        return typed
    parts = unicodedata.normalize("NFKD", typed)
    if len(parts) > _MOST_PARTS * len(typed):
        return typed
    parts = parts.casefold()
    for letter, played_as in (*own_letters, *_PLAIN_LETTERS):
        parts = parts.replace(letter, played_as)
    return "".join([c for c in parts if unicodedata.category(c) not in _ACCENTS_AND_INVISIBLES]).strip()
