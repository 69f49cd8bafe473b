"""How far the closing of a round has come. This lives on the round's own item."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from shared.store.conditions import AllOf, AnyOf, AtMost, Equals, Has, Lacks, missing_or_below
from shared.store.items import Item, Items, number, text
from shared.store.rounds import round_key
from shared.store.schema import PARTITION_KEY

FIRST_VERSION = 1
LEASE_TERM = timedelta(seconds=20)
# Long enough for close-round to start cold and take the lease.
_CALL_TERM = timedelta(seconds=3)


@dataclass(frozen=True)
class Closing:
    leased_until: datetime | None
    """None until closing begins, and never again after that."""
    edition: int
    """The edition being made, or last made."""
    struck: frozenset[str]
    """The ids of the players whom the operator has struck from the round."""
    chunks_written: int
    published: int | None
    """The edition of the results that players see."""
    called_at: float | None = None
    """When a request last set out to invoke close-round, in seconds since 1970."""

    @property
    def has_begun(self) -> bool:
        return self.leased_until is not None

    def is_leased(self, now: datetime) -> bool:
        return self.leased_until is not None and now < self.leased_until

    def needs_a_closer(self, now: datetime) -> bool:
        is_called = self.called_at and now.timestamp() - self.called_at < _CALL_TERM.total_seconds()
        return self.published is None and not self.is_leased(now) and not is_called


class Closings:
    def __init__(self, items: Items) -> None:
        self._items = items

    def get(self, round_id: str) -> Closing:
        return _closing(self._items.get(round_key(round_id)) or {})

    def claim_call(self, round_id: str, seen: Closing, now: datetime) -> bool:
        """Of all the requests that saw the closing so, one gets to invoke close-round."""
        as_seen = (
            Lacks("called_at") if seen.called_at is None else Equals("called_at", number(seen.called_at))
        )
        claimed = self._items.update(
            round_key(round_id),
            assign={"called_at": number(now.timestamp())},
            when=AllOf(Has(PARTITION_KEY), as_seen),
        )
        return claimed is not None

    def give_up_call(self, round_id: str, claimed_at: datetime) -> None:
        self._items.update(
            round_key(round_id),
            assign={"called_at": number(0.0)},
            when=Equals("called_at", number(claimed_at.timestamp())),
        )

    def lease(self, round_id: str, holder: str, now: datetime, until: datetime) -> Closing | None:
        """Take, extend or give up the lease. None when another closer holds it."""
        is_free = AnyOf(
            Lacks("leased_until"), AtMost("leased_until", now.timestamp()), Equals("holder", text(holder))
        )
        item = self._items.update(
            round_key(round_id),
            assign={"leased_until": number(until.timestamp()), "holder": text(holder)},
            when=AllOf(Has(PARTITION_KEY), is_free),
            returning="new",
        )
        return None if item is None else _closing(item)

    def record_progress(self, round_id: str, version: int, chunks_written: int) -> None:
        self._items.update(round_key(round_id), assign={f"written_{version}": number(chunks_written)})

    def strike(self, round_id: str, player_id: str, published: int) -> bool:
        """Call for a new edition without the player. False unless `published` is the last one called for."""
        is_last = AnyOf(Lacks("edition"), Equals("edition", number(published)))
        struck = self._items.update(
            round_key(round_id),
            add={"struck": {"SS": [player_id]}},
            assign={"edition": number(published + 1), "leased_until": number(0)},
            when=AllOf(Equals("published", number(published)), is_last),
        )
        return struck is not None

    def publish(self, round_id: str, version: int) -> None:
        self._items.update(
            round_key(round_id),
            assign={"published": number(version)},
            when=missing_or_below("published", version),
        )


def _closing(item: Item) -> Closing:
    leased_until = item.get("leased_until")
    version = int(item["edition"]["N"]) if "edition" in item else FIRST_VERSION
    written = item.get(f"written_{version}")
    return Closing(
        leased_until=datetime.fromtimestamp(float(leased_until["N"]), UTC) if leased_until else None,
        edition=version,
        struck=frozenset(item["struck"]["SS"] if "struck" in item else ()),
        chunks_written=int(written["N"]) if written else 0,
        published=int(item["published"]["N"]) if "published" in item else None,
        called_at=float(item["called_at"]["N"]) if "called_at" in item else None,
    )
