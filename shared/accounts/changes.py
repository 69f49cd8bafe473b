"""Changes to an account that other features must hear of."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime

from shared.accounts.store import Accounts
from shared.game.standings import Player
from shared.hooks import all_hooks
from shared.storage.items import Items


def rename(items: Items, player: Player, display_name: str, now: datetime) -> None:
    Accounts(items).change(player, lambda account: replace(account, display_name=display_name))
    Accounts(items).note_rename()
    for hooks in all_hooks():
        hooks.rename(items, player, display_name, now)


def apply_ban(items: Items, player: Player, now: datetime) -> None:
    """Call this once a ban has been added or lifted."""
    for hooks in all_hooks():
        hooks.apply_ban(items, player, now)
