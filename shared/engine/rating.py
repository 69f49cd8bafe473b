"""Rating a finished match. Its record fixes the outcome first, so doing it again writes the same steps."""

from collections.abc import Iterable
from dataclasses import replace

from shared.engine.kinds import TABLE_KINDS
from shared.engine.profiles import add_up_rating
from shared.game.match_records import MatchRecord
from shared.game.rating import MatchRating, RatingChange
from shared.game.rating_steps import rate_match
from shared.game.standings import Player, Standing
from shared.store.accounts import Accounts
from shared.store.digests import Digests
from shared.store.items import Items
from shared.store.matches import Matches
from shared.store.ratings import Ratings
from shared.store.results import Results, ResultsVersion


def rate(items: Items, record: MatchRecord) -> None:
    def rated(kept: MatchRecord) -> MatchRecord:
        return kept if kept.rating else replace(kept, rating=_rating(items, kept))

    record = Matches(items).change(record, rated)
    if record.rating is None or not TABLE_KINDS[record.kind].is_rated:
        return
    steps = {player_id: change.step for player_id, change in record.rating.changes.items()}
    # After a rescore, whoever is no longer rated needs a step that undoes the old one.
    was_rescored = record.match.version > len(record.match.rounds)
    undone = {
        each.player.id: RatingChange() for each in record.members if was_rescored and each.player.has_account
    }
    Ratings(items).save_steps(record.match, undone | steps)
    generation = Digests(items).generation()
    for player_id in sorted({*undone, *steps}):
        add_up_rating(items, player_id, generation)


def _rating(items: Items, record: MatchRecord) -> MatchRating:
    if not TABLE_KINDS[record.kind].is_rated:
        return MatchRating(unrated="not_boggle")
    match = record.match
    rows = [row for each in match.rounds for row in Results(items).standings(ResultsVersion.at_table(each))]
    if any(row.word_count and row.head_start != 1 for row in rows):
        return MatchRating(unrated="head_start")
    accounts = Accounts(items).get_many(_people_who_played(rows))
    kept = {player.id for player, account in accounts.items() if account.guest is None}
    guests = frozenset(player.lasting_id for player in accounts if player.id not in kept)
    rating = rate_match(match, kept, lambda id_: Ratings(items).rating(id_, match))
    is_for_guests = rating.unrated == "too_few_people" and guests and len(accounts) > 1
    return replace(rating, guests=guests, unrated="guests" if is_for_guests else rating.unrated)


def _people_who_played(rows: Iterable[Standing]) -> set[Player]:
    finders = {row.player for row in rows if row.word_count}
    # Someone who is being erased may be anonymous in only some of the rounds so far.
    return {player for player in finders if player.has_account and player.anonymous not in finders}
