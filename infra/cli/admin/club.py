"""The banner and end-time commands."""

import re
from datetime import datetime, time, timedelta
from typing import Annotated, get_args

import typer

from infra.admin import club
from infra.cli.admin.printing import plain, when
from infra.cli.errors import BAD_INPUT, explained
from infra.durations import parse_round_length
from shared.site.model import LONGEST_BANNER, Banner, FixedEnd, Weekday
from shared.site.time_zones import zone, zone_name

_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]([0-5][0-9]))?\s*(am|pm)?")


def banner(
    context: typer.Context,
    text: Annotated[str | None, typer.Argument(help="Without it, this shows the present banner.")] = None,
    lasting: Annotated[
        str | None, typer.Option("--for", metavar="TIME", help="Take it down after this, such as 2h or 3d.")
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take it down now.")] = False,
) -> None:
    """Post a line of text above every screen, for players who are signed in."""
    with explained(ValueError, status=BAD_INPUT):
        if (clear and text is not None) or (lasting and text is None):
            raise ValueError("Give a TEXT, with --for if you like, or else --clear.")
        line = None if text is None else _one_line(text)
        life = None if lasting is None else _life(lasting)
    with context.obj.opened() as run:
        if clear:
            run(club.clear_banner)
        posted = run(club.post_banner, line, life) if line else run(club.choices).banner
    typer.echo(describe_banner(posted))
    if line:
        typer.echo("Signed-in players see it when they next open the site, or within 7 minutes at a board.")


def end_time(
    context: typer.Context,
    at: Annotated[str | None, typer.Argument(metavar="[TIME]", help="Such as 20:00 or 8pm.")] = None,
    time_zone: Annotated[str | None, typer.Option("--zone", help="Such as Europe/London, or UTC.")] = None,
    weekday: Annotated[str | None, typer.Option(help="Only on this day of the week.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Let each round run its length again.")] = False,
) -> None:
    """Fix the hour at which public rounds end, from the next round on."""
    with explained(ValueError, status=BAD_INPUT):
        if (clear and at is not None) or (at is None and (time_zone or weekday)):
            raise ValueError("Give a TIME and its --zone, or else --clear.")
        end = None if at is None else FixedEnd(_time(at), _zone(time_zone), _weekday(weekday))
    with context.obj.opened() as run:
        if not (end or clear):
            typer.echo(describe_end(run(club.choices).fixed_end))
            return
        schedule = run(club.fix_end, end)
    typer.echo(describe_end(end))
    for which, slot in (("open", schedule.current), ("next", schedule.upcoming)):
        if slot:
            typer.echo(f"The {which} round ends on {_on_the_wall(slot.ends_at, end)}.")


def describe_banner(posted: Banner | None) -> str:
    if posted is None:
        return "Banner: none"
    return f"Banner{f', until {when(posted.until)}' if posted.until else ''}: {posted.text}"


def describe_end(end: FixedEnd | None) -> str:
    if end is None:
        return "Public rounds end: at no fixed hour"
    return f"Public rounds end: at {end.at:%H:%M} {end.zone}" + (
        f", on a {end.weekday.title()}" if end.weekday else ""
    )


def _on_the_wall(moment: datetime, end: FixedEnd | None) -> str:
    return f"{moment.astimezone(zone(end.zone if end else 'UTC')):%A %Y-%m-%d at %H:%M %Z}"


def _one_line(typed: str) -> str:
    line = " ".join(typed.split())
    if not line:
        raise ValueError("The banner is empty. To take one down, use --clear.")
    if len(line) > LONGEST_BANNER:
        raise ValueError(f"A banner takes {LONGEST_BANNER} characters at most, and that has {len(line):,}.")
    if plain(line) != line:
        raise ValueError("The banner holds a control character, or bytes that are not text.")
    return line


def _life(typed: str) -> timedelta:
    try:
        return timedelta(seconds=parse_round_length(typed))
    except ValueError:
        raise ValueError("--for takes a time from 5 seconds to 365 days, such as 2h or 3d.") from None


def _time(typed: str) -> time:
    if found := _TIME.fullmatch(typed.strip().lower()):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if half and 1 <= hour <= 12:
            return time(hour % 12 + (12 if half == "pm" else 0), minute)
        if not half and found[2] and hour < 24:
            return time(hour, minute)
    raise ValueError(f"{typed[:40]!r} is not a time of day. Give one such as 20:00 or 8pm.")


def _zone(typed: str | None) -> str:
    if name := zone_name(typed or ""):
        return name
    unknown = f"There is no time zone {typed[:40]!r}. " if typed else ""
    raise ValueError(f"{unknown}Give a --zone such as Europe/London, America/New_York or UTC.")


def _weekday(typed: str | None) -> Weekday | None:
    if typed is None:
        return None
    days: list[Weekday] = [day for day in get_args(Weekday) if day.startswith(typed.strip().lower())]
    if len(days) != 1:
        raise ValueError(f"{typed[:40]!r} is not a day of the week.")
    return days[0]
