"""The operator's banner. It rides on replies that a page asks for anyway, so it costs no request."""

from datetime import datetime
from functools import lru_cache

from pydantic import BaseModel, Field

from functions.wiring import clock, items
from shared.game.club import Club
from shared.store.club import Clubs


class BannerView(BaseModel):
    text: str = Field(description="Plain text.")
    posted_at: datetime = Field(description="Tells one banner from the next.")


class WithBanner(BaseModel):
    banner: BannerView | None = Field(
        default=None, exclude_if=lambda banner: banner is None, description="Left out when there is none."
    )


def posted_banner() -> BannerView | None:
    now = clock()
    banner = _club(now.replace(second=0, microsecond=0)).banner_at(now)
    return BannerView(text=banner.text, posted_at=banner.posted_at) if banner else None


@lru_cache(maxsize=1)
def _club(minute: datetime) -> Club:
    """Every function turns to a new banner on the same minute, so a page does not see it come and go."""
    return Clubs(items()).get()
