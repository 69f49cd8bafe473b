"""Ratings for Boggle matches between people."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import prod
from typing import Literal

_MU = 25.0
_SIGMA = _MU / 3
_SHOWN_AT_FIRST = 1000
_SHOWN_PER_MU = 20


@dataclass(frozen=True)
class RatingChange:
    """What one match did to a rating. A rating is the sum of these, so one can be replaced."""

    mu_change: float = 0
    sigma_factor: float = 1
    counts: bool = False
    won: bool = False


@dataclass(frozen=True)
class Rating:
    mu: float
    sigma: float
    matches: int
    wins: int

    @classmethod
    def after(cls, changes: Iterable[RatingChange]) -> Rating:
        counted = [each for each in changes if each.counts]
        mu = _MU + sum(each.mu_change for each in counted)
        sigma = _SIGMA * prod(each.sigma_factor for each in counted)
        return cls(mu, sigma, len(counted), sum(each.won for each in counted))

    @property
    def shown(self) -> int:
        return round(_SHOWN_AT_FIRST + (self.mu - _MU) * _SHOWN_PER_MU)


@dataclass(frozen=True)
class RatingUpdate:
    before: Rating
    step: RatingChange

    @property
    def shown_after(self) -> int:
        return replace(self.before, mu=self.before.mu + self.step.mu_change).shown

    @property
    def shown_change(self) -> int:
        return self.shown_after - self.before.shown


Unrated = Literal["not_boggle", "nobody_scored", "removal", "too_few_people", "head_start", "guests"]


@dataclass(frozen=True)
class MatchRating:
    """What a finished match did to its players' ratings, or why it did nothing."""

    changes: Mapping[str, RatingUpdate] = field(default_factory=dict)
    """By player id."""
    unrated: Unrated | None = None
    guests: frozenset[str] = frozenset()
    """The `lasting_id` of each player who was left out for being a guest."""

    def without(self, player_id: str) -> MatchRating:
        return replace(self, changes={id_: each for id_, each in self.changes.items() if id_ != player_id})
