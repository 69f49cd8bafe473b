"""Practice boards' part in erasure and download."""

from __future__ import annotations

from datetime import datetime

from pydantic import Field

from shared.game.standings import Player
from shared.hooks import Clock, Download, Hooks
from shared.practice.kind import Practice
from shared.rounds.service import delete_own_rounds, own_sheets
from shared.storage.items import Items


class PracticeDownload(Download):
    practice: dict[str, list[str]] = Field(
        description="The words on the practice boards that are still kept, by round id."
    )

    @classmethod
    def of(cls, items: Items, player: Player, now: datetime, *, first_page: bool) -> PracticeDownload:
        sheets = own_sheets(items, player, Practice.name).items()
        return cls(
            practice={each.id: sorted(sheet.words) for each, sheet in sheets if sheet.words or sheet.seated}
        )


class PracticeHooks(Hooks):
    download = PracticeDownload

    def erase(self, items: Items, player: Player, clock: Clock) -> None:
        delete_own_rounds(items, player, Practice.name)


HOOKS = PracticeHooks()
