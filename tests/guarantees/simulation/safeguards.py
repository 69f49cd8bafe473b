"""Each safeguard, as the smallest edit to the source that takes it away."""

import inspect
from contextlib import contextmanager
from dataclasses import dataclass
from pkgutil import resolve_name
from types import CodeType


@dataclass(frozen=True)
class Safeguard:
    function: str
    text: str
    without: str
    parts: str = "public"
    """The parts of the simulation that lean on it."""

    @contextmanager
    def removed(self):
        """In this process only. Swapping the code reaches everything that has imported the function."""
        function = resolve_name(self.function)
        source = inspect.getsource(function)
        assert source.count(self.text) == 1, f"{self.function} has changed: say anew how to remove this."
        module = inspect.getsource(inspect.getmodule(function))
        edited = module.replace(source, source.replace(self.text, self.without))
        original = function.__code__
        codes = _codes(compile(edited, original.co_filename, "exec"))
        function.__code__ = next(code for code in codes if code.co_qualname == original.co_qualname)
        try:
            yield
        finally:
            function.__code__ = original


def _codes(code):
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _codes(constant)


SAFEGUARDS = {
    "the deadline": Safeguard(
        "functions.submit_word:submit_words", "round_.is_over(call.received_at)", "False"
    ),
    "judging by timeEpoch": Safeguard(
        "functions.submit_word:submit_words",
        "round_.is_over(call.received_at)",
        "round_.is_over(clock())",
    ),
    "the check after a late write": Safeguard(
        "shared.engine.deadline:is_sure_to_count", "not closings.get(round_id).has_begun", "True"
    ),
    "sealing a challenge's sheet": Safeguard(
        "shared.store.sheets:Sheets.seal", '"seated": {"BOOL": False}, ', "", "challenge"
    ),
    "the closing margin": Safeguard("shared.engine.deadline:margin_after", "else MARGIN", "else timedelta()"),
    "marking before reading": Safeguard(
        "shared.engine.closing:close", "lease.take()", "Closings(items).get(round_.id)"
    ),
    "write-once chunks": Safeguard("shared.store.readings:Readings.take", "put_new(item)", "put(item)"),
    "the schedule's conditional write": Safeguard(
        "shared.store.schedules:Schedules.replace",
        "put_over(self._items, _SCHEDULE.pack(_KEY, schedule), read.revision)",
        "put_over(self._items, _SCHEDULE.pack(_KEY, schedule), self.get().revision)",
    ),
    "the table's conditional write": Safeguard(
        "shared.store.tables:Tables.save",
        "expires), over_revision)",
        "expires), over_revision and _TABLE.unpack_versioned(self._items.get(_key(table.code))).revision)",
        parts="table",
    ),
    "recording that a round is in the totals": Safeguard(
        "shared.game.match:Match.counting", "counted=edition", "counted=0", parts="table"
    ),
    "taking the old edition out of the totals": Safeguard(
        "shared.engine.totals:_uncounted", "changes.subtract(scores(played.counted))", "pass", parts="table"
    ),
    "totals never going back an edition": Safeguard(
        "shared.engine.totals:_uncounted", ">= edition.number", "== edition.number", parts="table"
    ),
    "rescoring from what was published": Safeguard(
        "shared.engine.closing:_write_results",
        "Results(items).walk(Edition.of(round_, edition.number - 1), start)",
        "Sheets(items).walk(round_, start)",
    ),
    "the seat condition": Safeguard(
        "shared.store.sheets:Sheets.add",
        'Equals("seated", _YES)',
        "None",
        parts="table",
    ),
    "starting each round once": Safeguard(
        "shared.engine.table_rounds:start_round",
        "!= (table.match.number, len(table.match.rounds))",
        "== ()",
        parts="table",
    ),
    "keeping the host's powers from a stand-in": Safeguard(
        "shared.game.table:Table.require_owner", "player.id != self.owner_id", "False", parts="stand_ins"
    ),
    "undoing a struck player's rating": Safeguard(
        "shared.engine.rating:rate", "undone | steps", "steps", parts="table"
    ),
    "fixing a finished match's standings": Safeguard(
        "shared.game.match:Match.settled",
        "if self.final is not None:",
        "if not (self := replace(self, final=None)):",
        parts="table",
    ),
    "taking a removed player out of the match": Safeguard(
        "shared.game.match:Match.standings",
        "if each.plays or",
        'if each.status != "left" or',
        parts="table",
    ),
    "reading a history's last edition": Safeguard(
        "shared.store.histories:Histories.newest", "next(editions)", "[*editions][-1]"
    ),
    "dropping the digests after a rescore": Safeguard(
        "shared.engine.filing:_archive", "is_late or edition.number > FIRST_EDITION", "is_late"
    ),
    "dropping the digests after a late round": Safeguard("shared.engine.filing:_archive", "is_late or ", ""),
    "adding up a rating after a match": Safeguard(
        "shared.engine.rating:rate", "add_up_rating(store, player_id, generation)", "pass", "table records"
    ),
    "adding a match to personal records once": Safeguard(
        "shared.engine.personal_records:_add", " and read.value.through < place", "", "duels"
    ),
    "undoing a struck player's personal records": Safeguard(
        "shared.engine.personal_records:note_showings", " or was_rescored", "", "duels"
    ),
    "renaming in the hall of fame": Safeguard(
        "shared.engine.hall:show_new_name", "Digests(items).amend_hall(renamed)", "pass", "public records"
    ),
    "the mark of a ban": Safeguard(
        "shared.engine.entrants:entrants", "in banned", "in ()", parts="public ban"
    ),
    "the quota's condition": Safeguard(
        "shared.store.quotas:Quotas.count", "missing_or_below(what, most)", "None", "quota"
    ),
    "sharing a look within one revision": Safeguard(
        "shared.store.looks:unpack_look", "packed.revision != read.revision or ", "", "table polls"
    ),
    "noting a rename": Safeguard(
        "shared.engine.table_names:rename", "Accounts(items).note_rename()", "pass", "public names"
    ),
    "one board for a date": Safeguard("shared.store.dailies:Dailies.offer", "put_new(", "put(", "daily"),
    "retrying unprocessed items": Safeguard(
        "shared.store.dynamodb:DynamoItems._write_many", '"UnprocessedItems"', '"Nothing"'
    ),
    "following empty pages": Safeguard(
        "shared.store.dynamodb:DynamoItems._pages", "not in reply:", 'not in reply or not reply["Items"]:'
    ),
    "following short pages": Safeguard(
        "shared.store.dynamodb:DynamoItems._pages", "not in reply:", 'not in reply or reply["Items"]:'
    ),
}
