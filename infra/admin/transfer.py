"""Export and import, a page at a time, and the upgrade of what an earlier version stored."""

from collections.abc import Iterator

from functions.wiring import clock
from infra.admin.export_file import Record
from infra.admin.installation import Installation, Roster
from shared.backup.store import Backup
from shared.backup.upgrade import upgrade_items
from shared.storage.items import Item


def everything(roster: Roster, backup: Backup) -> Iterator[Record]:
    yield from (("account", account) for account in roster.export())
    yield from (("item", item) for item in backup.worth_keeping())


def import_accounts(game: Installation, accounts: list[str]) -> list[str]:
    return game.roster.restore(accounts)


def import_items(game: Installation, items: list[Item]) -> None:
    game.backup.restore(items)


def upgrade(game: Installation, again: bool = False) -> bool:
    return upgrade_items(game.items, clock, again=again)
