"""Finding the table that a request names."""

from collections.abc import Callable

from functions.api.known_rounds import find_round
from functions.api.refusal import ApiError
from functions.wiring import clock, items
from shared.engine.visit import TableSession
from shared.game.round import Round
from shared.game.standings import Player
from shared.game.table_codes import parse_code
from shared.store.results import ResultsVersion
from shared.store.tables import Room, Tables


def find_room(typed_code: str, *, may_share: bool = False) -> Room:
    code = parse_code(typed_code)
    room = Tables(items()).room(code, clock(), may_share=may_share) if code else None
    if room is None:
        raise ApiError(
            404,
            "no_such_table",
            "No table has that code. It may have been closed, or left idle for too long.",
        )
    return room


def session_at(room: Room, player: Player, publish: Callable[[Round], ResultsVersion | None]) -> TableSession:
    return TableSession(items(), clock, find_round, publish, player, room.table, dict(room.seen))
