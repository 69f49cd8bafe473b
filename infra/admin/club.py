"""The banner, and the hour at which public rounds end."""

from dataclasses import replace
from datetime import timedelta

from functions.wiring import clock
from infra.admin.installation import Installation
from infra.admin.rounds import open_a_round
from shared.rounds.model import Schedule
from shared.rounds.store import Schedules
from shared.site.model import Banner, Club, FixedEnd
from shared.site.store import Clubs


def choices(game: Installation) -> Club:
    club = Clubs(game.items).get()
    return replace(club, banner=club.banner_at(clock()))


def post_banner(game: Installation, text: str, lasting: timedelta | None) -> Banner:
    banner = Banner(text, clock(), clock() + lasting if lasting else None)
    Clubs(game.items).change(lambda club: replace(club, banner=banner))
    return banner


def clear_banner(game: Installation) -> None:
    Clubs(game.items).change(lambda club: replace(club, banner=None))


def fix_end(game: Installation, end: FixedEnd | None) -> Schedule:
    """The round that is waiting to start is made again. The open one keeps its end."""
    Clubs(game.items).change(lambda club: replace(club, fixed_end=end))
    open_a_round(game)
    return Schedules(game.items).get().value
