"""Whose sheets count. A token outlives a ban or a deletion, so each leaves a mark to be honoured here."""

from collections.abc import Iterator

from shared.engine.kinds import KINDS
from shared.game.round import Round
from shared.game.standings import Sheet
from shared.store.bans import Bans
from shared.store.departures import DeletedAccounts
from shared.store.items import Items
from shared.store.shards import Cursor
from shared.store.sheets import Sheets


def entrants(items: Items, round_: Round, start: Cursor) -> Iterator[tuple[Cursor, Sheet]]:
    banned, departed = {player.id for player in Bans(items).all()}, DeletedAccounts(items).marked()
    for place, sheet in Sheets(items).walk(round_, start):
        if sheet.player.id in banned or not (sheet.words or KINDS[round_.kind].lists_idle):
            continue
        if sheet.player.id in departed:
            Sheets(items).anonymise(round_, sheet.player)
            # Where a seat is needed, the deletion took it, so no word came afterwards.
            before = None if KINDS[round_.kind].needs_seat else departed[sheet.player.id]
            if before is None or round_.starts_at < before:
                yield place, Sheet(sheet.player.anonymous, sheet.words)
        else:
            yield place, sheet
