"""The model: what the players were told. It sees nothing but the API."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

ACKNOWLEDGED = ("accepted", "already_found")
LEAVER = "cyd"
"""The player who may delete their account."""


class BrokenPromiseError(AssertionError):
    def __init__(self, promise, *evidence):
        super().__init__(f"{promise}: {evidence}")
        self.promise = promise


def hold(promise, condition, *evidence):
    if not condition:
        raise BrokenPromiseError(promise, *evidence)


@dataclass
class RoundRecord:
    view: dict
    starts: float
    ends: float
    points: dict
    """The few words that the players use, so that they often find the same ones."""
    in_time: dict = field(default_factory=lambda: defaultdict(set))
    acknowledged: dict = field(default_factory=lambda: defaultdict(set))
    live_seen: list = field(default_factory=list)
    standings_seen: list = field(default_factory=list)
    words_seen: list = field(default_factory=list)
    reviews: int = 0
    maybe_struck: set = field(default_factory=set)
    struck: set = field(default_factory=set)

    @property
    def id(self):
        return self.view["id"]

    def scores(self, sheets):
        finders = Counter(word for words in sheets.values() for word in words)
        cancels = self.view["settings"]["cancels"]
        return {
            name: sum(self.points[word] for word in words if not cancels or finders[word] == 1)
            for name, words in sheets.items()
        }


@dataclass
class TableRecord:
    path: str
    joined: set = field(default_factory=set)
    maybe_removed: set = field(default_factory=set)
    removed: set = field(default_factory=set)
    removed_at: float = float("inf")
    maybe_left: set = field(default_factory=set)
    endings_seen: list = field(default_factory=list)
    """(number, standings, winners) of each finished match that anybody was shown."""

    def note(self, table):
        """What a reply about the table says of its finished matches."""
        if table and table["finished"]:
            self.endings_seen.append((table["match"], table["standings"], table["winners"]))
        if last := table and table["last_match"]:
            self.endings_seen.append((last["number"], last["standings"], last["winners"]))


@dataclass
class Ledger:
    rounds: dict = field(default_factory=dict)
    tables: dict = field(default_factory=dict)
    practice: str | None = None
    practised: set = field(default_factory=set)
    daily_words: dict = field(default_factory=dict)
    challenge: object = None
    suggested: bool = False
    display_names: dict = field(default_factory=dict)
    maybe_gone: set = field(default_factory=set)
    deleted: bool = False
    maybe_banned: str | None = None
    banned_by: float = float("inf")
    rated_matches: int = 0
    duels: int = 0
    class_table: str | None = None
    stand_ins: int = 0
    won_after_a_departure: int = 0
