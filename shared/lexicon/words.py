"""The words that the game accepts."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from shared.game.language import Language
from shared.game.languages import ENGLISH
from shared.game.solver import Solution
from shared.game.vocabulary import LetterCounts, Usage
from shared.game.word_graph import WordGraph
from shared.lexicon.block_file import block_file
from shared.lexicon.folders import folder_of

GRAPH_FILE = folder_of(ENGLISH, "words") / "graph.bin"
COUNTS_FILE = GRAPH_FILE.with_name("letter-counts.json")
SPELLINGS = "spellings.bin"


def word_graph(language: Language = ENGLISH) -> WordGraph:
    """Every word, tagged with its `Usage.tag`."""
    return _word_graph(language)


@cache
def _word_graph(language: Language) -> WordGraph:
    data = (folder_of(language, "words") / GRAPH_FILE.name).read_bytes()
    return WordGraph.from_bytes(data, language.alphabet)


@cache
def letter_counts(language: Language = ENGLISH) -> LetterCounts:
    counts = json.loads((folder_of(language, "words") / COUNTS_FILE.name).read_bytes())
    return LetterCounts(singles=counts["singles"], pairs=counts["pairs"])


def spellings(words: Iterable[str], language: Language) -> dict[str, str]:
    """The commonest way to write each word, where that is not as it is played."""
    path = folder_of(language, "words") / SPELLINGS
    if not path.exists():
        return {}
    written = block_file(path)
    return {word: record[0] for word in sorted(words) if (record := written.get(word))}


def is_vulgar(word: str, language: Language = ENGLISH) -> bool:
    return Usage.from_tag(word_graph(language).tag(word)).vulgar


def is_everyday(word: str, language: Language = ENGLISH) -> bool:
    return Usage.from_tag(word_graph(language).tag(word)).everyday


def with_current_usage(solution: Solution, language: Language) -> Solution:
    """A stored solution may be from before there were everyday words. Its other tags stay as they were."""
    words = {
        word: replace(usage, everyday=is_everyday(word, language)) for word, usage in solution.words.items()
    }
    return replace(solution, words=words)
