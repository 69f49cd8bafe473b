"""Pausing and resuming. The note is written first and cleared last, so a command that is cut short shows."""

from dataclasses import dataclass, replace

from functions.wiring import clock
from infra.admin.errors import AdminError
from infra.admin.installation import Installation
from shared.site.model import Pause
from shared.site.store import Pauses


@dataclass(frozen=True)
class State:
    pause: Pause | None
    out_of_step: list[str]


def state(game: Installation) -> State:
    noted = Pauses(game.items).get()
    return State(noted, game.switches.out_of_step(noted))


def pause(game: Installation, offline: bool = False) -> None:
    noted = Pauses(game.items).get() or Pause(clock())
    impose(game, replace(noted, offline=offline, ends_with_import=False))


def resume(game: Installation, anyway: bool = False) -> bool:
    """False if it was not paused."""
    noted = Pauses(game.items).get()
    if noted and noted.importing and not anyway:
        raise AdminError(f"{unfinished_import(noted)} To play on with the data as it is, add --anyway.")
    if noted and noted.importing:
        game.switches.restart()
    game.switches.follow(None)
    Pauses(game.items).clear()
    return noted is not None


def keep_paused(game: Installation) -> bool:
    """After a deploy, which can turn parts on again. False if it is not paused."""
    if noted := Pauses(game.items).get():
        game.switches.follow(noted)
    return noted is not None


def impose(game: Installation, noted: Pause) -> None:
    Pauses(game.items).save(noted)
    game.switches.follow(noted)


def unfinished_import(noted: Pause) -> str:
    command = "import FILE --replace" if noted.importing == "replace" else "import FILE"
    return f"An import has not finished, so the data may be half written. Run `{command}` again."
