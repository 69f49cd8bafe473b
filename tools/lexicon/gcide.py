"""Reads GCIDE, which is mostly Webster's dictionary of 1913, and keeps the senses that come out clean."""

from __future__ import annotations

import gzip
import re
from collections import defaultdict
from collections.abc import Container, Iterator
from pathlib import Path

from tools.lexicon.sense import ADJECTIVE, ADVERB, NOUN, OBSOLETE, VERB, Sense
from tools.lexicon.wording import LONGEST, is_dated, shorten

PARTS = {
    "n": NOUN,
    "v": VERB,
    "a": ADJECTIVE,
    "adj": ADJECTIVE,
    "adv": ADVERB,
    "prep": "preposition",
    "conj": "conjunction",
    "interj": "interjection",
    "pron": "pronoun",
}
LABELS = {"Obs": OBSOLETE, "Archaic": "archaic", "Scot": "Scottish", "Prov": "dialect", "Slang": "slang"}

_HEADWORD = re.compile(r"(?:^|[,;] |\bor )([A-Z][a-z]+) \\")
_MEMBERSHIP = re.compile(rf"\b({'|'.join(PARTS)})\.")
_ACCENTED = re.compile(r"""\[(?:(ae|oe|AE|OE)|["'`^=~.,*-]([a-zA-Z])|([a-zA-Z])(?:[\^.,]|mac|um))\]""")
_BRACKETS = re.compile(r"\[[^\[\]]*\]")
_FORM = re.compile(r"\b(imp|p\. ?p|pl)\.,? (?:& p\. ?p\. )?of \{([A-Za-z]+)\}")
_REFERENCE = re.compile(
    r"(?:See|(?:The s|S)ame as|(?:An? )?(?:\w+ )?(?:[Vv]ariant|form|spelling) of) "
    r"(?:\w+ )?\{(\w+)\}(?:[.,;]|$)"
)
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Za-z])(?<!\besp)(?<!\bEsp)(?<!\bviz)(?<!\bSt)(?<!\bMt)(?<!\bDr)(?<!\bsyn)(?<!\bvar)"
    r"(?<![Ss]pecif)(?<![Oo]rig)(?<!\b[Ll]it)(?<!\b[Ff]ig)\.(?: (?![a-z\d])|$)"
)
_ASIDE = re.compile(r"[;,:]? ?--.*|[;,:] as,.*|[;,] (?:see|called also|also called) .*|;? \([a-z]\) .*")
_CLEAN = re.compile(r"[A-Za-z][A-Za-z\d ,;:.'()/%-]+[A-Za-z\d)]")
_NO_MEANING = re.compile(
    r"^(See|Same as|The same as|Cf|Alt|Note|Syn|imp|pl|p|of|obs|[a-z]\.)\b|\b(the|of|a|an|or|and|as)$"
    r"|\b([Nn]ative|inhabitant)s? (or \w+ )?of [A-Z]|\bIllust\b|\bunder [A-Z]|\b(preceding|foregoing)\b"
    r"|^(The|A|An) (\w+ )?(capital|city|town|island|river|country|province|state) (city )?(of|in) [A-Z]"
)


def read_gcide(path: Path, wanted: Container[str]) -> dict[str, list[Sense]]:
    with gzip.open(path, "rt", encoding="utf-8", errors="replace") as file:
        return parse_gcide(file.read(), wanted)


def parse_gcide(text: str, wanted: Container[str]) -> dict[str, list[Sense]]:
    """The senses of the wanted words, the obsolete ones last."""
    senses: dict[str, list[Sense]] = defaultdict(list)
    for article in re.split(r"\n\n(?=\S)", text):
        heading, body = _split_heading(article)
        words = [word for word in map(str.lower, _HEADWORD.findall(heading)) if word in wanted]
        if words and "prop. " not in heading:
            for sense in _senses(heading, body, wanted):
                for word in words:
                    senses[word].append(sense)
    return {word: sorted(found, key=lambda sense: sense.obsolete) for word, found in senses.items()}


def _split_heading(article: str) -> tuple[str, str]:
    """The heading, with its pronunciation and etymology, runs until a line that starts the first sense."""
    heading, *lines = article.split("\n")
    while lines and lines[0].strip():
        line = lines[0].strip()
        unclosed = heading.count("[") > heading.count("]") or heading.count("(") > heading.count(")")
        continues = re.match(r"[\[({]|[a-z]{1,6}\.|&|of \{|[A-Z]\. \{|.*\\", line)
        if re.match(r"1\. |\(a\) ", line) or not (unclosed or continues or heading.endswith((";", "\\"))):
            break
        heading += " " + lines.pop(0).strip()
    return heading, "\n".join(lines)


def _senses(heading: str, body: str, words: Container[str]) -> Iterator[Sense]:
    grammar = _without_brackets(re.sub(r"\\[^\\]*\\|\([^()]*\)", "", heading))
    if form := _FORM.search(grammar):
        part, name = (NOUN, "plural") if form[1] == "pl" else (VERB, "old past form")
        yield Sense(part, f"{name} of {form[2].lower()}", base=form[2].lower(), from_gcide=True)
        return
    if not (abbreviation := _MEMBERSHIP.search(grammar)):
        return
    part = PARTS[abbreviation[1]]
    if re.search(r"\bn\. pl\.", grammar):
        part = "plural noun"
    for number, paragraph in enumerate(body.split("\n\n")):
        # What GCIDE took from WordNet is there already, less the proper names.
        if (number == 0 or re.match(r" {3}\d+\. ", paragraph)) and "[WordNet" not in paragraph:
            sense = _sense(part, " ".join(paragraph.split()), words)
            if sense:
                yield sense


def _sense(part: str, paragraph: str, words: Container[str]) -> Sense | None:
    paragraph = _ACCENTED.sub(lambda match: match[1] or match[2] or match[3], paragraph)
    notes = " ".join(re.findall(r"(?<=\s)\[[A-Z][^\[\]]*\]", paragraph))
    label = next((f" ({name})" for mark, name in LABELS.items() if mark in notes), "")
    # What is left in brackets inside a word or number is a symbol with no plain spelling.
    text = _without_brackets(re.sub(r"(?<=\w)\[|\[(?=[a-z]+\d*\])", "?[", paragraph))
    text = re.sub(
        r"^(?:\d+\. |\([^()]*\)\.? ?|pl\. |Fig\.: |(?:Hence|Specifically|Also|Orig\.|Lit\.|Fig\.)[,:] | )+",
        "",
        text,
    )
    if reference := _REFERENCE.match(text):
        base = reference[1].lower()
        return Sense(part, f"same as {base}", base=base, from_gcide=True)
    text = _SENTENCE_END.split(re.sub(r"[{}]", "", text), maxsplit=1)[0]
    text = shorten(re.sub(r" +", " ", _ASIDE.sub("", text)).strip(" ,;:")).replace(" ,", ",")
    text = re.sub(r"\b(hence|also|especially);", r"\1,", text)
    if len(text) > 2 * LONGEST or not _CLEAN.fullmatch(text) or _NO_MEANING.search(text) or is_dated(text):
        return None
    text = re.sub(r"(?<!esp)(?<!etc)(?<!viz)(?<!\b\w)\. (?=[a-z])", ", ", text)
    text = re.sub(r"\betc$", "etc.", text)
    return Sense(part, _without_capital(text, words) + label, from_gcide=True)


def _without_capital(text: str, words: Container[str]) -> str:
    """Leaves the capital on a name, such as "Christmas"."""
    first = re.split(r"\W", text, maxsplit=1)[0].lower()
    return text[0].lower() + text[1:] if len(first) < 3 or first in words else text


def _without_brackets(text: str) -> str:
    while _BRACKETS.search(text):
        text = _BRACKETS.sub("", text)
    return text
