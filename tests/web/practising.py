"""Practice on a board whose words are known."""

from dataclasses import dataclass

from playwright.sync_api import expect

from tests.support.player import Player, ok
from tests.support.server import PUBLIC_ROUND, ClockedServer, Server
from tests.web.played_round import five_letter_words
from tests.web.tab import Devices, Tab


@dataclass(frozen=True)
class FinishedRound:
    """Only a finished round's board can be chosen for practice."""

    server: Server
    id: str
    winner: Player
    """Found 50 words worth two points each."""


def finish_a_round(server: ClockedServer) -> FinishedRound:
    winner = server.sign_up("numbat")
    round_id = winner.current_round()["id"]
    winner.submit(round_id, *five_letter_words(50))
    server.advance(PUBLIC_ROUND)
    return FinishedRound(server, round_id, server.sign_in(winner.name))


class Practice:
    def __init__(self, finished: FinishedRound, name: str, rules: str = "goggle") -> None:
        self.url = finished.server.url
        self.player: Player = finished.server.sign_up(name)
        self._wish = {"round_id": finished.id, "rules": rules}
        self.id = self._deal()

    def _deal(self) -> str:
        return ok(self.player.post("/practice", self._wish))["id"]

    def read(self, part: str = "", **params: object) -> dict:
        return self.player.read(f"/rounds/{self.id}{part}", **params)

    def find(self, *words: str) -> None:
        for start in range(0, len(words), 50):
            self.player.submit(self.id, *words[start : start + 50])

    def finish(self) -> None:
        ok(self.player.post(f"/rounds/{self.id}/finish"))

    def answers(self) -> list[dict]:
        """From a copy of the board, so that this one stays open."""
        copy = self._deal()
        ok(self.player.post(f"/rounds/{copy}/finish"))
        return self.player.read(f"/rounds/{copy}/solution")["words"]

    def open(self, devices: Devices, **options: object) -> Tab:
        tab = devices.open(self.url, self.player, f"/practice/{self.id}", **options)
        expect(tab.heading).to_contain_text("Practice")
        return tab
