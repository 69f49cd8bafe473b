"""Lengths of time as people type them."""

import re

SHORTEST_ROUND = 5
LONGEST_ROUND = 365 * 24 * 60 * 60

_UNITS = {
    1: ("s", "sec", "secs", "second", "seconds"),
    60: ("m", "min", "mins", "minute", "minutes"),
    60 * 60: ("h", "hr", "hrs", "hour", "hours"),
    24 * 60 * 60: ("d", "day", "days"),
    7 * 24 * 60 * 60: ("w", "week", "weeks"),
}
_SECONDS = {name: seconds for seconds, names in _UNITS.items() for name in names}
_MEMBERSHIP = re.compile(r"\s*([0-9]{1,9}(?:\.[0-9]{1,9})?)\s*([a-z]+)\s*")


def parse_round_length(typed: str) -> int:
    """Seconds, from text such as `20s`, `5m`, `3d`, `1h30m` or `2 Days`."""
    text = typed.lower()
    parts = _MEMBERSHIP.findall(text) if len(text) <= 40 and not _MEMBERSHIP.sub("", text) else []
    if not parts or any(unit not in _SECONDS for _, unit in parts):
        raise ValueError(
            f"{typed[:40]!r} is not a length of time. Give a number and a unit, such as 20s, 5m or 3d."
        )
    seconds = round(sum(float(amount) * _SECONDS[unit] for amount, unit in parts))
    if not SHORTEST_ROUND <= seconds <= LONGEST_ROUND:
        raise ValueError(f"A round lasts from {SHORTEST_ROUND} seconds to 365 days, not {typed.strip()}.")
    return seconds


def round_length_text(seconds: int) -> str:
    """As `parse_round_length` reads it, such as `1h30m`."""
    text = ""
    for unit in "dhms":
        amount, seconds = divmod(seconds, _SECONDS[unit])
        text += f"{amount}{unit}" if amount else ""
    return text
