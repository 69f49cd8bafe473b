"""Time zones by name. Lambda's system may have none of its own, so they come with the tzdata package."""

from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

import tzdata  # type: ignore[import-untyped]


def zone_name(typed: str) -> str | None:
    """As IANA spells it, such as Europe/London. None if there is no such zone."""
    return _names().get(typed.strip().lower().replace(" ", "_"))


def zone(name: str) -> ZoneInfo:
    with (files(tzdata) / "zoneinfo" / name).open("rb") as file:
        return ZoneInfo.from_file(file, name)


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for name in (files(tzdata) / "zones").read_text("ascii").split()}
