"""What the game knows of an account, beyond the id and the handle in its token."""

from dataclasses import dataclass
from datetime import datetime, timedelta

GUEST_IDLE_LIFE = timedelta(days=90)
LINK_LIFE = timedelta(minutes=10)
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 256


@dataclass(frozen=True)
class Link:
    """A guest's way into another browser."""

    code_hash: str
    masked_token: str
    expires_at: datetime
    used_by: str | None = None
    """The hash of that request's id."""


@dataclass(frozen=True)
class Guest:
    handle: str
    seen_at: datetime
    """When they last opened the site, to within a day."""
    only_table: str | None = None
    """On a site that is by invitation: the code of the one table that they may see."""
    only_challenge: bool = False
    """Whether that code is a challenge's."""


@dataclass(frozen=True)
class Account:
    """Somebody who signed up, and has never changed their name, has none stored."""

    display_name: str
    guest: Guest | None = None
    """Until they keep the account."""
