"""A player's best round at each game, and how they have fared against each level of computer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from shared.game.computers import Level
from shared.game.languages import ENGLISH
from shared.game.match_records import MatchRecord
from shared.game.rules import BOGGLE, RULES, Rules
from shared.game.scoring import score
from shared.game.standings import Standing

Ending = Literal["won", "drawn", "lost"]

RoundWords = Sequence[tuple[Standing, Sequence[str]]]
"""A round's standings, each row with the words that its player found."""


@dataclass(frozen=True)
class Best:
    score: int
    """Before any cancelling, doubling or head start, so that it owes nothing to the other players."""
    word_count: int
    round_id: str
    ends_at: datetime
    previous: int | None = None
    """The best score that it beat."""


@dataclass(frozen=True)
class MatchStats:
    """What one match gave one player. Their records are the sum of these, so one can be replaced."""

    first_round_id: str
    game: str
    best: Best | None = None
    endings: Mapping[Level, Ending] = field(default_factory=dict)


@dataclass(frozen=True)
class WinsAndLosses:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    first_win: str | None = None
    """The id of that match's first round."""

    def after(self, ending: Ending, first_round_id: str) -> WinsAndLosses:
        return WinsAndLosses(
            self.won + (ending == "won"),
            self.drawn + (ending == "drawn"),
            self.lost + (ending == "lost"),
            self.first_win or (first_round_id if ending == "won" else None),
        )


@dataclass(frozen=True)
class PersonalRecords:
    bests: Mapping[str, Best] = field(default_factory=dict)
    """By `game_key`."""
    computers: Mapping[Level, WinsAndLosses] = field(default_factory=dict)

    def after(self, stats: MatchStats) -> PersonalRecords:
        bests, held = dict(self.bests), self.bests.get(stats.game)
        if stats.best and (held is None or stats.best.score > held.score):
            bests[stats.game] = replace(stats.best, previous=held.score if held else None)
        tallies = {
            level: self.computers.get(level, WinsAndLosses()).after(ending, stats.first_round_id)
            for level, ending in stats.endings.items()
        }
        return PersonalRecords(bests, {**self.computers, **tallies})


def game_key(game: str, language: str) -> str:
    """Each language has bests of its own, since some have far more words on a board."""
    return game if language == ENGLISH.code else f"{game}@{language}"


def can_set_a_best(rules: Rules) -> bool:
    """No round that is easier than the game's own three minutes can."""
    game = RULES[rules.name]
    return rules.seconds <= BOGGLE.seconds and rules.shortest >= game.shortest and rules.wraps == game.wraps


def match_stats(record: MatchRecord, rules: Rules, rounds: Sequence[RoundWords]) -> dict[str, MatchStats]:
    """For each person in a finished match's standings, by id. `rounds` are the match's, in order."""
    bests: dict[str, Best] = {}
    for played, rows in zip(record.match.rounds, rounds, strict=True):
        for row, words in rows:
            points, held = score(words, rules), bests.get(row.player.id)
            if words and (held is None or points > held.score):
                bests[row.player.id] = Best(points, len(words), played.round_id, played.ends_at)

    helped = {row.player.id for rows in rounds for row, _ in rows if row.head_start != 1}
    on_equal_terms = {row.player.id for row, _ in rounds[0]} - helped
    totals = {each.player.id: each.total for each in record.standings if each.player.id in on_equal_terms}
    to_beat: dict[Level, int] = {}
    for member in record.members:
        if member.level and member.player.id in totals:
            to_beat[member.level] = max(to_beat.get(member.level, 0), totals[member.player.id])

    def stats(id_: str) -> MatchStats:
        rivals = to_beat if id_ in totals and id_ in bests else {}
        return MatchStats(
            record.match.rounds[0].round_id,
            game_key(rules.name, rules.language),
            bests.get(id_) if can_set_a_best(rules) else None,
            {level: _ending(totals[id_], theirs) for level, theirs in rivals.items()},
        )

    return {each.player.id: stats(each.player.id) for each in record.standings if each.player.has_account}


def _ending(own: int, theirs: int) -> Ending:
    return "won" if own > theirs else "lost" if own < theirs else "drawn"
