"""Ending the public round early, without breaking the promise in `deadline`.

A warm function believes the round that it has read for `TRUSTED_FOR`, and no longer. So the new end must lie
further off than that, counted from when it is stored. A write can be slow, so this takes two. The first marks
the round, and no function keeps a marked round. Only then is the clock read for the second.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from shared.game.round import Round
from shared.game.schedule import NOTICE, Slot
from shared.store.items import Items
from shared.store.rounds import Rounds


def end_early(items: Items, slot: Slot, clock: Callable[[], datetime]) -> Slot:
    """Safe to repeat, and to run twice at once: the end only ever moves closer, and by the same two steps."""

    def shortened(round_: Round) -> Round:
        if not round_.end_is_moving:
            return round_
        ends_at = min(round_.ends_at, clock() + NOTICE)
        return replace(round_, ends_at=ends_at, end_is_moving=False, is_cut_short=True)

    Rounds(items).amend(slot.round_id, lambda round_: replace(round_, end_is_moving=True))
    round_ = Rounds(items).amend(slot.round_id, shortened)
    if round_ is None:
        return replace(slot, is_ending=False)
    Rounds(items).queue(round_)
    return replace(slot, ends_at=round_.ends_at, is_ending=False)
