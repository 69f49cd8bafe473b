"""A player's career and rating, from their digests, which this brings up to date."""

from shared.game.career import Career
from shared.game.rating import Rating
from shared.store.archive import Archive, ArchivedRound
from shared.store.digests import Digests
from shared.store.histories import Histories, cursor_of
from shared.store.items import Items
from shared.store.ratings import Ratings


def career_of(items: Items, player_id: str, generation: str, newest: ArchivedRound | None) -> Career:
    """As far as the `newest` round in the archive, which must have been read after the generation."""
    career = Digests(items).career(player_id, generation) or Career()
    after = cursor_of(career.last) if career.last else None
    if newest is None or (after and after >= newest.cursor):
        return career
    if played := Histories(items).public_rounds(player_id, after=after, through=newest.cursor):
        # No round before a player's first is part of a streak. A cursor cut short sorts just before it.
        finished = Archive(items).oldest(
            after=after or cursor_of(played[0])[:-1], through=cursor_of(played[-1])
        )
        career = career.followed_by(played, [each.round.id for each in finished])
        Digests(items).save_career(player_id, generation, career)
    return career


def rating_of(items: Items, player_id: str, generation: str) -> Rating:
    return Digests(items).rating(player_id, generation) or add_up_rating(items, player_id, generation)


def add_up_rating(items: Items, player_id: str, generation: str) -> Rating:
    rating, steps = Ratings(items).counted(player_id)
    Digests(items).save_rating(player_id, generation, rating, steps)
    return rating
