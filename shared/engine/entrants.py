"""Whose sheets count. A token outlives a ban or a deletion, so each leaves a mark to be honoured here."""

from collections.abc import Iterator

from shared.engine.kinds import KINDS
from shared.game.round import Round
from shared.game.standings import Sheet
from shared.store.shards import Place
from shared.store.store import Store


def entrants(store: Store, round_: Round, start: Place) -> Iterator[tuple[Place, Sheet]]:
    banned, departed = {player.id for player in store.bans.all()}, store.departures.marked()
    for place, sheet in store.sheets.walk(round_, start):
        if sheet.player.id in banned or not (sheet.words or KINDS[round_.kind].lists_idle):
            continue
        if sheet.player.id in departed:
            store.sheets.anonymise(round_, sheet.player)
            # Where a seat is needed, the deletion took it, so no word came afterwards.
            before = None if KINDS[round_.kind].needs_seat else departed[sheet.player.id]
            if before is None or round_.starts_at < before:
                yield place, Sheet(sheet.player.anonymous, sheet.words)
        else:
            yield place, sheet
