"""Somebody who has sat down at a table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from shared.game.computers import Level
from shared.game.standings import Player

Status = Literal["seated", "left", "removed"]
HEAD_STARTS = (1, 1.5, 2)
HiddenBy = Literal["host", "clean", "ban"]
"""Each takes back only its own hiding, so lifting a ban does not show a name that the host hid."""


@dataclass(frozen=True)
class Member:
    player: Player
    status: Status = "seated"
    level: Level | None = None
    """Set for a computer player."""
    is_copied: bool = True
    """False from when they go, or their name is hidden or shown, until what outlives the table says so."""
    display_name: str | None = None
    """Copied from their account, so that a poll of the table need not read every account."""
    watches: bool = False
    """A host who does not play, or a screen. They see all that a player sees, and are in no standings."""
    head_start: float = 1
    hidden_by: tuple[HiddenBy, ...] = ()
    neutral_number: int | None = None
    """Given when their name is first hidden."""

    @property
    def plays(self) -> bool:
        return self.status == "seated" and not self.watches

    @property
    def own_name(self) -> str:
        return self.display_name or self.player.name

    @property
    def shown_as(self) -> str:
        """Nobody can choose a name of the neutral form, so a page can tell it and translate it."""
        return f"anonymous-{self.neutral_number}" if self.hidden_by else self.own_name


def hidden_names(members: Iterable[Member]) -> dict[Player, str]:
    return {member.player: member.shown_as for member in members if member.hidden_by}


def with_name_hidden(
    members: Sequence[Member], player_id: str, by: HiddenBy, *, hidden: bool
) -> tuple[Member, ...]:
    def changed(member: Member) -> Member:
        if member.player.id != player_id or (by in member.hidden_by) == hidden:
            return member
        number = member.neutral_number or 1 + max(each.neutral_number or 0 for each in members)
        hidden_by = tuple(sorted({*member.hidden_by} ^ {by}))
        return replace(member, hidden_by=hidden_by, neutral_number=number, is_copied=False)

    return tuple(map(changed, members))


def without_name(members: Iterable[Member], player: Player) -> tuple[Member, ...]:
    """For a deleted account: its alias takes its place. The alias has left, unless the player was removed."""
    alias, others, statuses = player.anonymous, [], set()
    for member in members:
        if member.player.id in (player.id, alias.id):
            statuses.add(member.status)
        else:
            others.append(member)
    if not statuses:
        return tuple(others)
    return (*others, Member(alias, "removed" if "removed" in statuses else "left"))
