"""Suggested words' part in a download."""

from __future__ import annotations

from datetime import datetime

from shared.game.standings import Player
from shared.hooks import Download, Hooks
from shared.site.model import Suggestion
from shared.site.store import Suggestions
from shared.storage.items import Items


class SiteDownload(Download):
    suggestions: list[Suggestion]

    @classmethod
    def of(cls, items: Items, player: Player, now: datetime, *, first_page: bool) -> SiteDownload:
        return cls(suggestions=list(Suggestions(items).of_player(player.id)))


class SiteHooks(Hooks):
    download = SiteDownload


HOOKS = SiteHooks()
