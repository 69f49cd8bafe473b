"""The hall of fame, from its digest. Closing brings that up to date, or else the next reader does."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from shared.engine.profiles import career_of
from shared.game.hall import Hall, HighScore, Winner
from shared.game.standings import Player
from shared.store.accounts import Accounts
from shared.store.archive import Archive, ArchivedRound
from shared.store.digests import Digests, KeptHall
from shared.store.items import Items
from shared.store.results import Results, ResultsVersion

# Each takes a few calls. With more winners than this, it is quicker to count every round again.
_MOST_LOOKED_UP = 100


def hall_of_fame(items: Items) -> Hall:
    read, generation = Digests(items).hall(), Digests(items).generation()
    kept, newest = read.value, Archive(items).last()
    if newest is None:
        return Hall()
    is_sound = kept.generation == generation
    if is_sound and kept.through == newest.cursor:
        return kept.hall
    hall = (is_sound and _continued(items, kept, generation, newest)) or _recounted(items, newest)
    names = {player.id: name for player, name in Accounts(items).display_names(hall.players).items()}
    hall = replace(hall, display_names=names)
    Digests(items).save_hall(KeptHall(hall, generation, newest.cursor), read.revision)
    return hall


def show_new_name(items: Items, player: Player) -> None:
    def renamed(hall: Hall) -> Hall:
        if player.id not in hall.display_names:
            return hall
        name = Accounts(items).get(player).display_name
        return replace(hall, display_names={**hall.display_names, player.id: name})

    Digests(items).amend_hall(renamed)


def _continued(items: Items, kept: KeptHall, generation: str, newest: ArchivedRound) -> Hall | None:
    """Only a new round's winners can rise, and their careers have their wins. None if that will not do."""
    rounds = list(Archive(items).oldest(after=kept.through, through=newest.cursor))
    players = dict.fromkeys(player for each in rounds for player in _winners(items, each))
    if len(players) > _MOST_LOOKED_UP:
        return None
    winners = []
    for player in players:
        career = career_of(items, player.id, generation, newest)
        first = career.first_win
        result = first and Results(items).of_player(
            ResultsVersion(first.round_id, first.shards, first.edition), player
        )
        if not (first and result):
            # The account has been deleted.
            return None
        winners.append(Winner(player, career.wins, (first.ends_at, first.round_id, result.position)))
    return kept.hall.with_winners(winners).with_scores(_scores(rounds))


def _recounted(items: Items, newest: ArchivedRound) -> Hall:
    hall, winners = Hall(), dict[str, Winner]()
    for summary in Archive(items).oldest(after=None, through=newest.cursor):
        hall = hall.with_scores(_scores([summary]))
        for row, player in enumerate(_winners(items, summary)):
            first = Winner(player, 0, (summary.round.ends_at, summary.round.id, row))
            before = winners.get(player.lasting_id, first)
            winners[player.lasting_id] = replace(before, wins=before.wins + 1)
    return hall.with_winners(winners.values())


def _winners(items: Items, summary: ArchivedRound) -> list[Player]:
    rows = summary.leaders
    may_be_more = len(rows) < summary.player_count and all(row.rank == 1 for row in rows)
    standings = (
        Results(items).standings(ResultsVersion.of(summary.round, summary.edition)) if may_be_more else rows
    )
    return [row.player for row in takewhile(lambda row: row.rank == 1, standings)]


def _scores(rounds: Sequence[ArchivedRound]) -> Iterable[HighScore]:
    return (
        HighScore(row.player, row.score, each.round.best_score, each.round.id, each.round.ends_at)
        for each in rounds
        for row in each.leaders
    )
