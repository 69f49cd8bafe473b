"""A round's or a match's standings, as the rows of a spreadsheet."""

from collections.abc import Iterable, Sequence

from functions.wiring import clock
from infra.admin import rounds
from infra.admin.errors import AdminError
from infra.admin.installation import Installation
from infra.spreadsheets import Cell
from shared.accounts.store import Accounts
from shared.game.codes import parse_code
from shared.game.standings import Standing, rank
from shared.results.service import entrants
from shared.results.store import Results, ResultsVersion
from shared.rounds.store import Rounds, Schedules
from shared.storage.shards import Cursor
from shared.tables.matches import Matches
from shared.tables.model import MatchRecord

CURRENT = "current"

Rows = list[Sequence[Cell]]


def rows(game: Installation, wanted: str, match_number: int | None) -> tuple[str, Rows]:
    """What they are the standings of, and the rows, with headings. `wanted` is a round or a table's code."""
    if code := parse_code(wanted):
        return _of_match(game, _match(game, code, match_number))
    if match_number is not None:
        raise AdminError("--match goes with the code of a table or a league.")
    if wanted.strip().lower() == CURRENT:
        return _so_far(game)
    round_, version = rounds.published(game, wanted)
    return f"round {round_.id}", _of_round(game, Results(game.items).standings(version))


def _so_far(game: Installation) -> tuple[str, Rows]:
    slot = Schedules(game.items).get().value.open_slot(clock())
    round_ = Rounds(game.items).get(slot.round_id) if slot else None
    if round_ is None:
        raise AdminError("No public round is open.")
    standings = rank((sheet for _, sheet in entrants(game.items, round_, Cursor())), {}, round_.rules)
    return f"round {round_.id} so far", _of_round(game, standings)


def _of_round(game: Installation, standings: Iterable[Standing]) -> Rows:
    listed = list(standings)
    names = Accounts(game.items).display_names(each.player for each in listed)
    return [
        ("Rank", "Name", "Handle", "Score", "Words"),
        *(
            (
                _earned(each.rank, each.score),
                names[each.player],
                each.player.name,
                each.score,
                each.word_count,
            )
            for each in listed
        ),
    ]


def _match(game: Installation, code: str, number: int | None) -> MatchRecord:
    """Unless a number is given, the last that has any results."""
    played = [each for each in Matches(game.items).of_table(code) if each.match.version]
    if fitting := [each for each in played if number in (None, each.match.number)]:
        return fitting[-1]
    if not played:
        raise AdminError(f"No table with the code {code} has finished a round.")
    numbers = ", ".join(str(each.match.number) for each in played)
    raise AdminError(f"Table {code} has no results for match {number}. It has them for: {numbers}.")


def _of_match(game: Installation, record: MatchRecord) -> tuple[str, Rows]:
    match, placings = record.match, record.standings
    versions = [ResultsVersion.at_table(each) for each in match.rounds if each.counted]
    scores = [
        {row.player.lasting_id: row.score for row in Results(game.items).standings(each)} for each in versions
    ]
    names = Accounts(game.items).display_names(each.player for each in placings)
    table: Rows = [("Rank", "Name", "Handle", "Total", *(f"Round {at + 1}" for at in range(len(scores))))]
    for each in placings:
        by_round = (column.get(each.player.lasting_id) for column in scores)
        table.append(
            (_earned(each.rank, each.total), names[each.player], each.player.name, each.total, *by_round)
        )
    return f"match {match.number} at {record.code}" + ("" if match.finished else " so far"), table


def _earned(place: int, points: int) -> int | None:
    """As on the site, no points is no place."""
    return place if points else None
