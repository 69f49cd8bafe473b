"""All that the game holds about a player: their account, their rounds, and each feature's part."""

from __future__ import annotations

from pydantic import Field

from functions.views.account import AccountView
from functions.views.history import PlayedRound, one_page
from functions.wiring import clock, items
from shared.accounts.store import Accounts
from shared.game.standings import Player
from shared.hooks import all_hooks
from shared.privacy.service import running_rounds
from shared.results.histories import Histories, cursor_of
from shared.results.store import Results, ResultsVersion
from shared.rounds.kinds import KINDS
from shared.rounds.sheets import Sheets

_DOWNLOADS = [hooks.download for hooks in all_hooks() if hooks.download]


class OwnRound(PlayedRound):
    words: list[str]


class OwnData(AccountView, *_DOWNLOADS):  # type: ignore[misc]
    id: str
    running: dict[str, list[str]] = Field(description="The words found so far in open rounds, by round id.")
    rounds: list[OwnRound] = Field(description="Newest first, 20 a page. The rest is the same on each page.")
    next: str | None


def own_data(player: Player, cursor: str | None) -> OwnData:
    now = clock()
    page, following = one_page(Histories(items()).newest(player.id, at_tables=True, before=cursor), cursor_of)
    versions = [ResultsVersion(each.round_id, each.shards, each.edition) for each in page]
    results = Results(items()).of_player_in_each(versions, player)
    running = {each: Sheets(items()).get(each, player) for each in running_rounds(items(), player, now)}
    parts = (download.of(items(), player, now, first_page=not cursor) for download in _DOWNLOADS)
    return OwnData(
        **dict(AccountView.of(player, Accounts(items()).get(player))),
        **{name: value for part in parts for name, value in part},
        id=player.id,
        running={
            round_.id: sorted(sheet.words)
            for round_, sheet in running.items()
            if sheet.words or sheet.seated or not KINDS[round_.kind].needs_seat
        },
        rounds=[
            OwnRound(**dict(played), words=list(result.words if result else ()))
            for played, result in zip(PlayedRound.all_of(page, player), results, strict=True)
        ],
        next=following,
    )
