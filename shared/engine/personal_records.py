"""Keeping each player's bests, and their record against the computers, as matches finish."""

from functools import reduce

from shared.engine.kinds import TABLE_KINDS
from shared.game.match import MatchRound
from shared.game.match_records import MatchRecord
from shared.game.personal_records import MatchStats, PersonalRecords, RoundWords, can_set_a_best, match_stats
from shared.game.rules import Rules
from shared.store.digests import Digests
from shared.store.documents import contended
from shared.store.items import Items
from shared.store.results import Results, ResultsVersion
from shared.store.showings import KeptRecords, Showings, place_of


def counts_towards_records(record: MatchRecord) -> bool:
    return record.match.finished and not TABLE_KINDS[record.kind].starts_itself


def note_match_stats(items: Items, record: MatchRecord, rules: Rules) -> None:
    """Doing it again, or for an older scoring of the match, changes nothing."""
    match, has_computer = record.match, any(each.player.is_computer for each in record.standings)
    if not counts_towards_records(record) or not (has_computer or can_set_a_best(rules)):
        return
    # After a rescore, whoever is left with nothing needs a showing that undoes the old one.
    was_rescored = match.version > len(match.rounds)
    shown = {
        player_id: stats
        for player_id, stats in match_stats(
            record, rules, [_words(items, each) for each in match.rounds]
        ).items()
        if stats.best or stats.endings or was_rescored
    }
    Showings(items).save(match, shown)
    generation = Digests(items).generation()
    for player_id, stats in shown.items():
        _add(items, player_id, stats, place_of(match), generation)


def personal_records(
    items: Items, player_id: str, generation: str, *, may_write: bool = True
) -> PersonalRecords:
    read = Showings(items).digest(player_id)
    if read.value.generation == generation:
        return read.value.records
    kept = _added_up(items, player_id, generation)
    if may_write:
        Showings(items).save_digest(player_id, kept, read.revision)
    return kept.records


def _add(items: Items, player_id: str, stats: MatchStats, place: str, generation: str) -> None:
    """A match that is not later than all in the digest may be in it already, so all are added up afresh."""
    attempts = contended()
    while next(attempts):
        read = Showings(items).digest(player_id)
        if read.value.generation == generation and read.value.through < place:
            kept = KeptRecords(read.value.records.after(stats), generation, place)
        else:
            kept = _added_up(items, player_id, generation)
        if Showings(items).save_digest(player_id, kept, read.revision):
            return


def _added_up(items: Items, player_id: str, generation: str) -> KeptRecords:
    stored = Showings(items).by_place(player_id)
    records = reduce(PersonalRecords.after, stored.values(), PersonalRecords())
    return KeptRecords(records, generation, max(stored, default=""))


def _words(items: Items, played: MatchRound) -> RoundWords:
    standings, found_by = Results(items).reveal(ResultsVersion.at_table(played))
    words: list[list[str]] = [[] for _ in standings]
    for word, rows in found_by.items():
        for row in rows:
            words[row].append(word)
    return list(zip(standings, words, strict=True))
