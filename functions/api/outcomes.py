"""How a finished round went for the caller, be it contested or practice."""

from functions.api.access import require_reader
from functions.api.known_rounds import find_round, find_solution
from functions.api.published import published_round
from functions.api.refusal import ApiError
from functions.api.router import Call
from functions.wiring import clock, items
from shared.engine.kinds import KINDS
from shared.game.coach import Outcome
from shared.game.standings import head_start_of
from shared.store.results import Results
from shared.store.sheets import Sheets


def outcome_for(call: Call) -> Outcome:
    round_ = find_round(call.path["id"])
    kind = KINDS[round_.kind]
    if not kind.is_contested:
        require_reader(round_, call.player)
        sheet = Sheets(items()).get(round_, call.player)
        if not kind.is_over_for(round_, sheet, clock()):
            raise ApiError(409, "round_running", "Finish the practice board first.", reason="practice")
        finders = dict.fromkeys(sheet.words, 1)
        return Outcome(round_.rules, find_solution(round_.id), sheet.words, finders, other_players=0)
    _, version = published_round(call)
    mine, page = Results(items()).of_player(version, call.player), Results(items()).page(version, 0)
    # Somebody who found no word says nothing about how easy any word was to see.
    idle = sum(not each.word_count for each in Results(items()).standings(version)) if kind.lists_idle else 0
    return Outcome(
        rules=round_.rules,
        solution=find_solution(round_.id),
        own=frozenset(mine.words if mine else ()),
        finders=Results(items()).finders(version),
        other_players=(page.player_count if page else 0) - idle - bool(mine and mine.words),
        head_start=head_start_of(call.player, round_.head_starts),
    )
