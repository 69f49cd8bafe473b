"""Each safeguard, a way to take it away, and the promise that then breaks."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from unittest.mock import patch

from shared.rounds.deadline import MARGIN
from shared.tables.model import Table
from tests.guarantees.simulation.tampering import (
    document,
    editing,
    key_of,
    misread,
    never_written,
    on_calls,
    on_replies,
    stamping_words,
    unconditional,
)
from tests.support.dynamodb import changes, to_json
from tests.support.replacing import replaced

CLOSER = "close-round"
TABLE = r"TABLE#\S+ TABLE$"


@dataclass(frozen=True)
class Safeguard:
    promise: str
    removed: Callable
    """From a world to a context in which it is gone."""
    parts: str = "public"
    """The parts of the simulation that lean on it."""


def _hidden(item, _):
    item.clear()


def _seal_leaves_the_seat(call):
    if call.writes("SHEET#") and (assigned := changes(call.request)["assign"]).keys() == {
        "seated",
        "revision",
    }:
        assigned["seated"]["BOOL"] = True


def _mark_after_reading(call):
    """A closer's first lease is held back until it has read the sheets."""
    if (round_ := call.writes(r"(ROUND#\S+) ROUND$")) and "holder" in changes(call.request)["assign"]:
        if round_[1] not in call.notes:
            call.notes[round_[1]] = call.request
            return 200, to_json({"Attributes": call.stored(round_[1], "ROUND")})
    elif reading := call.writes(r"READING#(\w+)"):
        call.world.ask_table("UpdateItem", call.notes[f"ROUND#{reading[1]}"])
    return None


def _never_counted(call):
    if call.writes(f"{TABLE}|MATCH#"):
        with editing(call.request["Item"]) as stored:
            for played in stored["match"]["rounds"]:
                played["counted"] = played["counted"] and 0


def _hide_old_edition(item, call):
    _, round_id, edition = item["pk"]["S"].split("#")
    if int(edition) < int(call.stored(f"ROUND#{round_id}", "ROUND").get("published", {"N": 0})["N"]):
        item.clear()


def _hide_later_editions(reply, call):
    """From a closer, in the totals: any that is later than the one for which it took its lease."""
    if "holder" in (leased := reply.get("Attributes", {})):
        call.notes[leased["pk"]["S"]] = int(leased.get("edition", {"N": 1})["N"])
    if "Item" in reply and re.match(TABLE, key_of(reply["Item"])):
        with editing(reply["Item"]) as table:
            for played in table["match"]["rounds"]:
                edition = call.notes.get(f"ROUND#{played['round_id']}")
                if edition and (played["counted"] or 0) > edition:
                    played["counted"] = 0


def _words_from_the_sheet(item, call):
    round_id, player_id = item["pk"]["S"].split("#")[1], item["sk"]["S"].partition("#")[2]
    for sheet in call.world.items():
        if re.fullmatch(rf"SHEET#{round_id}#\d+ {player_id}", key_of(sheet)):
            with editing(item) as result:
                result["words"] = sorted(sheet["words"]["SS"])


def _hide_a_rivals_start(item, call):
    """From the read that follows a lost race."""
    if call.operation == "GetItem":
        with editing(item) as table:
            table["match"]["rounds"] = [each for each in table["match"]["rounds"] if each["counted"]]


def _hide_final_standings(item, _):
    with editing(item) as table:
        table["match"]["final"] = None


def _removed_as_left(item, _):
    with editing(item) as table:
        for member in table["members"]:
            member["status"] = member["status"].replace("removed", "left")


def _hide_rescored_entries(item, call):
    if not call.request.get("ScanIndexForward", True) and int(item["sk"]["S"].rpartition("#")[2]) > 1:
        item.clear()


def _digests_kept(after_a_rescore):
    def tamper(call):
        if call.writes("ARCHIVE "):
            call.notes["is a rescore"] = document(call.request["Item"])["edition"] > 1
        if call.writes("RECORDS DIGEST#GENERATION") and call.notes.get("is a rescore") == after_a_rescore:
            return 200, b"{}"
        return None

    return on_calls(tamper, by=CLOSER)


def _hide_last_match_added(item, _):
    item["through"] = {"S": ""}


def _is_an_undoing(showing):
    return not (document(showing)["best"] or document(showing)["endings"])


def _look_is_of_this_revision(item, call):
    with editing(item) as look:
        look["revision"] = int(call.stored(item["pk"]["S"], "TABLE")["revision"]["N"])


def _last_page_is(is_last):
    return on_replies(lambda reply, _: is_last(reply.get("Items")) and reply.pop("LastEvaluatedKey", None))


_COUNTS = "every acknowledged word counts"
_WINNERS = "a finished match has the same winners everywhere"
_HALL = "the hall of fame is as a recount would have it"
_PERSONAL = "personal records are as a recount would have them"

SAFEGUARDS = {
    "the deadline": Safeguard("no late word counts", stamping_words(lambda stamp: stamp - 2000)),
    "judging by timeEpoch": Safeguard(
        "no late word counts", stamping_words(lambda _: int(time.time() * 1000))
    ),
    "the check after a late write": Safeguard(
        _COUNTS, misread("ROUND#", lambda item, _: item.pop("leased_until", None), by="submit-word")
    ),
    "sealing a challenge's sheet": Safeguard(_COUNTS, on_calls(_seal_leaves_the_seat), "challenge"),
    "the closing margin": Safeguard(_COUNTS, lambda _: replaced(MARGIN, timedelta())),
    "marking before reading": Safeguard(_COUNTS, on_calls(_mark_after_reading, by=CLOSER)),
    "write-once chunks": Safeguard("results stand", unconditional("READING#")),
    "the schedule's conditional write": Safeguard("one round at a time", unconditional("GOGGLE SCHEDULE")),
    "the table's conditional write": Safeguard("no change to a table is lost", unconditional(TABLE), "table"),
    "recording that a round is in the totals": Safeguard(
        "totals count once", on_calls(_never_counted), "table"
    ),
    "taking the old edition out of the totals": Safeguard(
        "totals count once", misread("STANDINGS#", _hide_old_edition, by=CLOSER), "table"
    ),
    "totals never going back an edition": Safeguard(
        "totals count once", on_replies(_hide_later_editions, by=CLOSER), "table"
    ),
    "rescoring from what was published": Safeguard(
        "results stand", misread("RESULT#", _words_from_the_sheet, by=CLOSER)
    ),
    "the seat condition": Safeguard(
        "only the seated play", unconditional("SHEET#", by="submit-word"), "table"
    ),
    "starting each round once": Safeguard(
        "one round at a time",
        misread(TABLE, _hide_a_rivals_start, by="POST /api/tables/{code}/rounds"),
        "table",
    ),
    "keeping the host's powers from a stand-in": Safeguard(
        "a stand-in only keeps play going",
        lambda _: patch.object(Table, "require_owner", Table.require_host),
        "stand_ins",
    ),
    "undoing a struck player's rating": Safeguard(
        "a match is rated once",
        never_written(r"\S+ RATING#", when=lambda step: not document(step)["counts"]),
        "table",
    ),
    "fixing a finished match's standings": Safeguard(
        _WINNERS, misread(TABLE, _hide_final_standings), "table"
    ),
    "taking a removed player out of the match": Safeguard(
        _WINNERS, misread(TABLE, _removed_as_left, by=CLOSER), "table"
    ),
    "reading a history's last edition": Safeguard(
        "records count once", misread(r"\S+ (PUBLIC|AT-TABLE)#", _hide_rescored_entries)
    ),
    "dropping the digests after a rescore": Safeguard(_HALL, _digests_kept(after_a_rescore=True)),
    "dropping the digests after a late round": Safeguard(_HALL, _digests_kept(after_a_rescore=False)),
    "adding up a rating after a match": Safeguard(
        "a match is rated once", never_written(r"\S+ DIGEST#RATING", by=CLOSER), "table records"
    ),
    "adding a match to personal records once": Safeguard(
        _PERSONAL, misread(r"\S+ DIGEST#PERSONAL", _hide_last_match_added), "duels"
    ),
    "undoing a struck player's personal records": Safeguard(
        _PERSONAL, never_written(r"\S+ SHOWING#", when=_is_an_undoing), "duels"
    ),
    "renaming in the hall of fame": Safeguard(
        "a new name is shown",
        never_written("RECORDS DIGEST#HALL", by="PUT /api/account/name"),
        "public records",
    ),
    "the mark of a ban": Safeguard("a ban is honoured", misread("BANS ", _hidden, by=CLOSER), "public ban"),
    "the quota's condition": Safeguard("a quota holds", unconditional(r"\S+ QUOTA#"), "quota"),
    "sharing a look within one revision": Safeguard(
        "nothing breaks", misread(r"\S+ SHARED-LOOK", _look_is_of_this_revision), "table polls"
    ),
    "noting a rename": Safeguard("a new name shows", never_written("GOGGLE RENAMES"), "public names"),
    "one board for a date": Safeguard("a date has one board", unconditional(r"DAILY#\S+ BOARD"), "daily"),
    "retrying unprocessed items": Safeguard(
        "the schedule finishes every closing",
        on_replies(lambda reply, _: reply.pop("UnprocessedItems", None)),
    ),
    "following empty pages": Safeguard(_COUNTS, _last_page_is(lambda items: not items)),
    "following short pages": Safeguard(_COUNTS, _last_page_is(bool)),
}
