"""A match as it is kept for good, apart from its table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from shared.game.match import Match, Placing
from shared.game.members import Member, without_name
from shared.game.rating import MatchRating
from shared.game.standings import Player
from shared.game.table import Table


@dataclass(frozen=True)
class MatchRecord:
    code: str
    kind: str
    rules: str
    match: Match
    members: tuple[Member, ...]
    table_revision: int
    """The revision of the table that it was copied from."""
    rating: MatchRating | None = None
    """None until the match is over and has been rated."""

    @classmethod
    def of(cls, table: Table, match: Match, table_revision: int) -> MatchRecord:
        return cls(table.code, table.kind, table.rules.name, match, table.members, table_revision)

    @property
    def standings(self) -> tuple[Placing, ...]:
        return self.match.standings(self.members)

    def is_settled_for(self, round_id: str, version: int) -> bool:
        """Whether it holds that edition of the round, and the rating if the match is over."""
        played = self.match.find(round_id)
        is_counted = played is not None and (played.counted or 0) >= version
        return is_counted and (self.rating is not None or not self.match.finished)

    def updated_by(self, copy: MatchRecord) -> MatchRecord:
        """Copies can arrive in any order. A rating holds for as long as the scores do."""
        if (copy.match.version, copy.table_revision) <= (self.match.version, self.table_revision):
            return self
        rating = self.rating if copy.match.version == self.match.version else None
        # After a rematch, the table may have other rules than this match was played by.
        return replace(copy, kind=self.kind, rules=self.rules, rating=rating)

    def with_scores(self, round_id: str, version: int, changes: Mapping[Player, int]) -> MatchRecord:
        """For a round that is counted or rescored when its table no longer holds the match."""
        known = {member.player.lasting_id for member in self.members}
        members = (*self.members, *(Member(each) for each in changes if each.lasting_id not in known))
        match = self.match.with_scores(round_id, version, changes, members)
        return replace(self, match=match, members=members, rating=None)

    def with_names_hidden_as(self, members: Iterable[Member]) -> MatchRecord:
        newer = {each.player.id: each for each in members}

        def changed(member: Member) -> Member:
            like = newer.get(member.player.id, member)
            return replace(member, hidden_by=like.hidden_by, neutral_number=like.neutral_number)

        return replace(self, members=tuple(map(changed, self.members)))

    def forgetting(self, player: Player) -> MatchRecord:
        return replace(
            self,
            match=self.match.forgetting(player),
            members=without_name(self.members, player),
            rating=self.rating and self.rating.without(player.id),
        )
