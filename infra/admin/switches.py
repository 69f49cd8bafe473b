"""What stops and starts an installation, and how a local data folder does so."""

from contextlib import AbstractContextManager
from typing import Protocol

from infra.local.data_folder import DataFolder
from infra.local.lambdas import go_cold
from shared.site.model import Pause


class Switches(Protocol):
    def follow(self, pause: Pause | None) -> None:
        """Turn each part on or off to suit. Safe to repeat."""

    def out_of_step(self, pause: Pause | None) -> list[str]:
        """The parts that `follow` would change."""

    def settle(self) -> None:
        """Wait for the requests that had already begun."""

    def restart(self) -> None:
        """Have every function forget what it keeps in memory."""

    def transaction(self) -> AbstractContextManager[None]:
        """All of the writes or none, where the store can do that."""


class FolderSwitches:
    """The local stack reads the note of a pause for itself, so there is nothing to turn."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def follow(self, pause: Pause | None) -> None:
        pass

    def out_of_step(self, pause: Pause | None) -> list[str]:
        return []

    def settle(self) -> None:
        pass

    def restart(self) -> None:
        go_cold()

    def transaction(self) -> AbstractContextManager[None]:
        return self._folder.file.transaction()
