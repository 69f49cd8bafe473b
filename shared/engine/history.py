"""A player's history, with the rounds of each match gathered into one entry."""

from collections.abc import Iterable, Iterator

from shared.game.match_records import MatchRecord
from shared.game.records import HOSTED_VERSION, Played
from shared.game.round import Round
from shared.game.standings import Player
from shared.store.histories import Histories, cursor_of
from shared.store.items import Items
from shared.store.matches import Matches
from shared.store.results import Results, ResultsVersion


def note_host(items: Items, record: MatchRecord, round_: Round, version: ResultsVersion) -> None:
    """Put a round into the history of the host who ran it, if no word of theirs has put it there."""
    run_by = (played := record.match.find(round_.id)) and played.run_by
    host = next((each.player for each in record.members if each.player.lasting_id == run_by), None)
    if host and host.has_account:
        rows = list(Results(items).standings(version))
        if not any(row.word_count and row.player.id == host.id for row in rows):
            Histories(items).save([(host.id, Played.unplaced(round_, HOSTED_VERSION, len(rows)))])


def one_for_each_match(
    items: Items, player: Player, history: Iterable[Played], before: str | None
) -> Iterator[tuple[Played, MatchRecord | None]]:
    """A match stands where the player's last round in it does. `history` starts at the cursor `before`."""
    covered: set[str] = set()
    for played in history:
        if played.round_id in covered:
            continue
        record = (
            Matches(items).with_round(played.table, played.round_id, played.ends_at) if played.table else None
        )
        if record:
            covered.update(each.round_id for each in record.match.rounds)
        if not (record and before and _was_on_an_earlier_page(items, player, record, before)):
            yield played, record


def _was_on_an_earlier_page(items: Items, player: Player, record: MatchRecord, before: str) -> bool:
    later = [each for each in record.match.rounds if cursor_of(each) >= before]
    if any(each.counted and each.run_by == player.lasting_id for each in later):
        return True
    results = Results(items).of_player_in_each([ResultsVersion.at_table(each) for each in later], player)
    return any(result and result.words for result in results)
