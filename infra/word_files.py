"""Word lists, as editors and spreadsheets save them and as dictionaries publish them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from infra.text_files import read_text
from shared.game.language import Language
from shared.game.languages import ENGLISH
from shared.game.words import MAX_TYPED_LENGTH

MAX_FILE_BYTES = 32 * 1024 * 1024

_SPREADSHEET_DRESSING = "\"',; \t\x1a\u00a0\u200b\ufeff"
# The space comes last, so that "ice cream" stays one cell wherever something else parts the columns.
_SEPARATORS = "\t,;| "
_LINES_SAMPLED = 1000
_HUNSPELL_FLAGS = re.compile(r"(?<=\w)/\S.*")


@dataclass(frozen=True)
class WordFile:
    path: Path
    words: frozenset[str]
    spellings: Mapping[str, str]
    lines_read: int
    left_out: Mapping[int, str]
    """The lines that no board could spell, by their numbers."""
    has_columns: bool
    has_stems: bool
    """As in Hunspell's `plate/SM`, whose flags stand for the word's other forms."""

    @property
    def complaint(self) -> str:
        number, line = next(iter(self.left_out.items()))
        others = f" Nor are {len(self.left_out) - 1:,} more lines." if len(self.left_out) > 1 else ""
        return f"Line {number} of {self.path}, {line[:40]!r}, is not one word of letters alone.{others}"


def read_word_file(path: Path, longest: int = MAX_TYPED_LENGTH, *, language: Language) -> WordFile:
    """Raises ValueError, with the cause."""
    lines = _lines(read_text(path, MAX_FILE_BYTES, "Save it as UTF-8, with one word a line."))
    entries = {
        number: _HUNSPELL_FLAGS.sub("", line) if "/" in line else line for number, line in lines.items()
    }
    separator = _separator(list(entries.values()), language)
    written, left_out, has_stems = {}, {}, False
    for number, entry in entries.items():
        cell = _first_cell(entry, separator) if separator else entry
        word = language.normalise(cell)
        if language.spells(word) and len(word) <= longest:
            written[cell] = word
            has_stems |= lines[number].startswith(f"{cell}/")
        else:
            left_out[number] = lines[number]
    return WordFile(
        path,
        words=frozenset(written.values()),
        spellings=spellings_in(written, language),
        lines_read=len(lines) - len(left_out),
        left_out=left_out,
        has_columns=separator is not None,
        has_stems=has_stems,
    )


def spellings_in(typed: Iterable[str], language: Language) -> dict[str, str]:
    """How each word was first written, where that is not as it is played. English keeps no spellings."""
    if language is ENGLISH:
        return {}
    first: dict[str, str] = {}
    for each in typed:
        spelling = "".join(filter(str.isalpha, unicodedata.normalize("NFKC", each)))
        first.setdefault(language.normalise(spelling), spelling.lower() if spelling.isupper() else spelling)
    return {word: spelling for word, spelling in first.items() if word != spelling}


def _lines(text: str) -> dict[int, str]:
    """By their numbers, without blank lines, comments, or the count with which a Hunspell file begins."""
    stripped = (line.strip(_SPREADSHEET_DRESSING).strip() for line in text.splitlines())
    return {
        number: line
        for number, line in enumerate(stripped, start=1)
        if line and not line.startswith("#") and not (number == 1 and line.isdigit())
    }


def _separator(lines: Sequence[str], language: Language) -> str | None:
    """What parts a word from other columns on most of the lines, if anything does."""
    sample = lines[:: len(lines) // _LINES_SAMPLED + 1]
    for separator in _SEPARATORS:
        cells = (_first_cell(line, separator) for line in sample if separator in line)
        if sum(language.spells(language.normalise(cell)) for cell in cells) > len(sample) / 2:
            return separator
    return None


def _first_cell(line: str, separator: str) -> str:
    """A list by frequency may give a rank or a count before the word."""
    cells = (cell.strip(_SPREADSHEET_DRESSING) for cell in line.split(separator))
    return next((cell for cell in cells if cell and not cell.rstrip(".").isdigit()), "")
