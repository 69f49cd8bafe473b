"""Which handles, display names and titles will do."""

import re
import unicodedata
from collections.abc import Collection, Container, Iterator

import regex

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{2,19}")

_RESERVED_PARTS = {"bot", "cpu"}
_RESERVED_STARTS = ("anonymous", "computer")
_OPERATORS = {"admin", "admins", "administrator", "moderator", "operator", "sysop"}
_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")
# A shorter slur turns up inside too many innocent names to be looked for anywhere but as a part of its own.
_UNMISTAKABLE_LENGTH = 6
# The lexicon has no proper names to vouch for these.
_INNOCENT = {
    *("bottas", "chabot", "hunalp", "hundis", "japhet", "japheth", "jewell", "junggook", "lezlie"),
    *("mongolia", "mongolian", "montenegro", "pakistan", "pakistani"),
}


class RefusedNameError(ValueError):
    """The message has no full stop, because Cognito adds one."""

    def __init__(
        self, message: str, *, reason: str | None = None, values: dict[str, int] | None = None
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.values = values


def check_name(name: str, slurs: Collection[str], words: Container[str]) -> None:
    if not NAME.fullmatch(name):
        raise RefusedNameError(
            "A name is 3 to 20 letters, digits, - or _, and starts with a letter or a digit"
        )
    check_not_reserved(name, words)
    check_welcome(name, slurs, words)


def check_not_reserved(name: str, words: Container[str]) -> None:
    parts = _parts(name, words)
    if parts & _RESERVED_PARTS or any(part.startswith(_RESERVED_STARTS) for part in parts):
        raise RefusedNameError(
            "That name could pass for a computer player or a deleted account", reason="reserved"
        )
    if parts & _OPERATORS or _runs(name) & {"goggle"}:
        raise RefusedNameError("That name could pass for whoever runs the game", reason="operator")


def check_welcome(text: str, slurs: Collection[str], words: Container[str], what: str = "name") -> None:
    long_slurs = [slur for slur in slurs if len(slur) >= _UNMISTAKABLE_LENGTH]
    is_hidden = any(slur in run for run in _unknown_runs(text, words) for slur in long_slurs)
    if is_hidden or any(part in slurs for part in _parts(text, words)):
        raise RefusedNameError(f"That {what} holds a word that is not welcome here", reason="unwelcome")


def _runs(name: str) -> set[str]:
    # Cognito may have put the name into lower case by now, so nothing can rest on its capitals.
    spellings = name.lower(), name.lower().translate(_DIGITS_AS_LETTERS)
    return {run for each in spellings for run in (*re.findall("[a-z]+", each), re.sub("[^a-z]", "", each))}


def _unknown_runs(name: str, words: Container[str]) -> set[str]:
    return {run for run in _runs(name) if run not in words} - _INNOCENT


def _parts(name: str, words: Container[str]) -> set[str]:
    if re.sub("[^a-z]", "", name.lower()) in _INNOCENT:
        return set()
    return _runs(name) | {part for run in _unknown_runs(name, words) for part in _beside_a_word(run, words)}


def _beside_a_word(run: str, words: Container[str]) -> Iterator[str]:
    """What is left when a word is taken off either end: `hardbot` leaves `bot`."""
    for cut in range(1, len(run)):
        if run[:cut] in words:
            yield run[cut:]
        if run[cut:] in words:
            yield run[:cut]


LONGEST_DISPLAY_NAME = 20
LONGEST_TITLE = 40

# A family of four is one emoji of seven code points. More than this is a stack of accents.
_LONGEST_CHARACTER = 10
# Persian and the scripts of India are spelt with joiners, and many emoji are built with them.
# Selectors choose a form of an emoji or a kanji, and tags make the flags of Scotland and Wales.
_NEEDED = regex.compile(
    r"(?<=[\p{Arabic}\p{Devanagari}\p{Bengali}\p{Gurmukhi}\p{Gujarati}\p{Oriya}\p{Tamil}\p{Telugu}"
    r"\p{Kannada}\p{Malayalam}\p{Sinhala}]\p{M}?)[\u200c\u200d]"
    r"|(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})"
    r"|(?<=\p{Extended_Pictographic})\ufe0f|(?<=[0-9#*])\ufe0f(?=\u20e3)"
    r"|(?<=\p{Han})\p{Variation_Selector}"
    r"|(?<=\U0001f3f4)[\U000e0061-\U000e007a]{5}\U000e007f"
)
_UNSEEN = regex.compile(r"[\p{C}\p{Default_Ignorable_Code_Point}\u2800\U0001d159]")
_PILED_UP = regex.compile(r"^\p{M}|\p{M}{5}")
# Each Latin letter, and the Cyrillic, Greek and other characters that look like it or like its capital.
_LOOKALIKES = {
    "a": "\u0430\u03b1@", "b": "\u0432\u03b2", "c": "\u0441", "d": "\u0501", "e": "\u0435\u03b5",
    "h": "\u043d", "i": "\u0456\u03b9\u0131", "j": "\u0458", "k": "\u043a\u03ba", "m": "\u043c\u03bc",
    "n": "\u03bd", "o": "\u043e\u03bf", "p": "\u0440\u03c1", "s": "\u0455$", "t": "\u0442\u03c4",
    "x": "\u0445\u03c7", "y": "\u0443\u03c5",
}  # fmt: skip
_UNDISGUISED = str.maketrans({each: letter for letter, others in _LOOKALIKES.items() for each in others})


def clean_display_name(typed: str, slurs: Collection[str], words: Container[str]) -> str:
    """The name as it will be shown. Raises RefusedNameError."""
    name = _tidied(typed, "name", LONGEST_DISPLAY_NAME)
    if not name:
        raise RefusedNameError(
            f"A name is 1 to {LONGEST_DISPLAY_NAME} characters",
            reason="empty",
            values={"most": LONGEST_DISPLAY_NAME},
        )
    for word in words_as_read(name):
        check_not_reserved(word, words)
        check_welcome(word, slurs, words)
    return name


def clean_title(typed: str, slurs: Collection[str], words: Container[str]) -> str:
    """Empty for no title. Raises RefusedNameError."""
    title = _tidied(typed, "title", LONGEST_TITLE)
    for word in words_as_read(title):
        check_welcome(word, slurs, words, "title")
    return title


def handle_stem(display_name: str) -> str:
    """What a guest's handle starts with: the name's plain letters and digits, with room left for a number."""
    return re.sub("[^a-z0-9]", "", _without_accents(display_name))[:14]


def words_as_read(text: str) -> list[str]:
    """The words in Latin letters that a reader would take it for. One in another script is left out."""
    spelt_out = regex.sub(r"(?<=\b\w) (?=\w\b)", "", _without_accents(text))
    read = ((word, word.translate(_UNDISGUISED)) for word in spelt_out.split())
    return [latin for word, latin in read if latin.isascii() or regex.search(r"\p{Latin}", word)]


def _tidied(typed: str, what: str, longest: int) -> str:
    text = " ".join(unicodedata.normalize("NFC", typed.removeprefix("\ufeff")).split())
    characters = regex.findall(r"\X", text)
    if len(characters) > longest:
        raise RefusedNameError(
            f"A {what} takes at most {longest} characters", reason="too_long", values={"most": longest}
        )
    if _UNSEEN.search(_NEEDED.sub("", text)):
        raise RefusedNameError(
            f"That {what} holds a character that is invisible, or that turns text around", reason="invisible"
        )
    if _PILED_UP.search(text) or any(len(each) > _LONGEST_CHARACTER for each in characters):
        raise RefusedNameError(
            f"That {what} has an accent on no letter, or too many on one", reason="accents"
        )
    return text


def _without_accents(text: str) -> str:
    return regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", text)).casefold()
