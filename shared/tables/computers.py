"""Computer players. Each one's whole round is planned when the board is made, so nothing has to run."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Literal

from shared.game.solver import Solution

Level = Literal["easy", "medium", "hard", "expert"]


@dataclass(frozen=True)
class Skill:
    words_a_minute: float
    rarest: int
    """The rarest words that it knows."""
    reach: float
    """How likely it is to see a word, against one a letter shorter."""
    most: float
    """The share of the words it knows that it can find, however long it looks."""


# A model of how people search, not fitted to real players. Expert is set to score about twice Hard.
SKILLS: dict[Level, Skill] = {
    "easy": Skill(words_a_minute=3, rarest=1, reach=0.3, most=0.35),
    "medium": Skill(words_a_minute=6.5, rarest=2, reach=0.55, most=0.55),
    "hard": Skill(words_a_minute=12, rarest=3, reach=0.85, most=0.8),
    "expert": Skill(words_a_minute=22, rarest=4, reach=1.1, most=0.9),
}

_EACH_STEP_RARER = 0.3
_SLOWING = 1.25


@dataclass(frozen=True)
class Find:
    word: str
    after_seconds: float


def plan(level: Level, solution: Solution, seconds: int, random: Random, pace: float = 1.0) -> list[Find]:
    """Common and short words tend to come first, and the gaps grow as the board is picked over."""
    skill = SKILLS[level]
    ease = {
        word: skill.reach ** len(word) * _EACH_STEP_RARER**usage.rarity
        for word, usage in solution.words.items()
        if usage.rarity <= skill.rarest and not usage.vulgar
    }
    noticed = sorted(ease, key=lambda word: random.expovariate(ease[word]))
    count = min(
        pace * skill.words_a_minute * seconds / 60 * random.uniform(0.75, 1.25), skill.most * len(noticed)
    )
    words = noticed[: max(1, round(count))]
    return [
        Find(word, round(1 + (seconds - 2) * ((index + random.random()) / len(words)) ** _SLOWING, 1))
        for index, word in enumerate(words)
    ]
