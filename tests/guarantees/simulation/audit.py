"""What must follow from the ledger, once everything has come to rest."""

from collections import Counter
from itertools import combinations, groupby

from shared.game.standings import Player
from tests.guarantees.simulation.crowd import NAMES
from tests.guarantees.simulation.ledger import LEAVER, hold

_ALIAS = Player(f"id-{LEAVER}", LEAVER).anonymous.name


def rounds_at(table):
    return (table["last_match"]["rounds"] if table["last_match"] else []) + table["match_rounds"]


def audit(ledger, reader, tables):
    """`reader` is every table's first host, who never leaves, and `tables` is what they were last shown."""
    for one, other in combinations(ledger.rounds.values(), 2):
        if one.view["table"] == other.view["table"]:
            apart = one.ends <= other.starts or other.ends <= one.starts
            hold("one round at a time", apart, one.view, other.view)
    # Asking for a round's results would close it, so see first what the schedule did alone.
    archive = {each["id"]: each for each in reader.read("/rounds")["rounds"]}
    final = {id_: _audit_round(ledger, record, reader) for id_, record in ledger.rounds.items()}
    for id_, rows in final.items():
        if rows and not ledger.rounds[id_].view["table"]:
            top = archive.get(id_, {}).get("top_score")
            hold("the schedule finishes every closing", top == max(_scores(rows).values()), top, rows)
    for code, table in tables.items():
        _audit_table(ledger, ledger.tables[code], table, final)
        _audit_winners(ledger, reader, table, final)
        if not table["league"]:
            _audit_rating(ledger, reader, table, final)
    _audit_records(ledger, reader, final)
    public = {id_: final[id_] for id_ in reversed(archive)}
    _audit_profiles(ledger, reader, public)
    _audit_hall(ledger, reader, public)
    if ledger.practice:
        kept = {each["word"] for each in reader.read(f"/rounds/{ledger.practice}")["words"]}
        hold("every acknowledged word counts", ledger.practised <= kept, ledger.practised, kept)


def _known_as(name):
    return LEAVER if name == _ALIAS else name


def _rows(standings):
    """Without what may change once they are published."""
    blank = {"name": None, "display_name": None, "removed": None}
    return {_known_as(row["name"]): row | blank for row in standings}


def _scores(rows):
    return {name: row["score"] for name, row in rows.items()}


def _totals(rounds, final):
    totals = Counter()
    for each in rounds:
        totals.update(_scores(final.get(each["id"], {})))
    return totals


def _audit_round(ledger, record, reader):
    """Returns the final standings, by name."""
    reply = reader.get(f"/rounds/{record.id}/results")
    hold("the schedule finishes every closing", reply.status_code == 200, reply.text)
    standings = reply.json()["players"]
    names, rows = [row["name"] for row in standings], _rows(standings)
    hold("a deleted name is gone", not (ledger.deleted and LEAVER in names), names)
    hold("a ban is honoured", ledger.banned_by > record.ends or ledger.maybe_banned not in names, names)
    hold("results stand", len(rows) == len(names), names)
    sheets = {}
    for name in names:
        reply = reader.get(f"/rounds/{record.id}/results/{name}")
        hold("every acknowledged word counts", reply.status_code == 200, name, reply.text)
        sheets[_known_as(name)] = {each["word"] for each in reply.json()["words"]}

    may_be_out = (record.maybe_struck | {ledger.maybe_banned}) - set(sheets)
    for name, words in record.acknowledged.items():
        kept = words <= sheets.get(name, set()) or name in may_be_out
        hold("every acknowledged word counts", kept, name, words, sheets)
    for name, words in sheets.items():
        hold("no late word counts", words <= record.in_time[name], name, words, record.in_time[name])
    hold("a rescore is carried out", not record.struck & set(sheets), record.struck, sheets)
    hold("results stand", _scores(rows) == record.scores(sheets), rows, sheets)
    _audit_what_was_seen(record, rows, sheets)
    return rows


def _audit_what_was_seen(record, rows, sheets):
    for name, words in record.words_seen:
        hold("results stand", sheets.get(_known_as(name), words) == words, name, words, sheets)
    for one, other in combinations([*map(_rows, record.standings_seen), rows], 2):
        differing = set(one) ^ set(other)
        hold("results stand", differing <= record.maybe_struck if differing else one == other, one, other)
        for name in set(one) & set(other):
            hold("results stand", one[name]["word_count"] == other[name]["word_count"], one, other)
    most = record.scores(record.in_time)
    for live in map(_rows, record.live_seen):
        hold("live scores are real", all(row["score"] <= most[name] for name, row in live.items()), live)


def _audit_table(ledger, record, table, final):
    # A deleted player's token can still join for a while, and their total has gone to their alias.
    shown = {
        each["name"]: each["total"] for each in table["players"] if each["name"] not in ledger.maybe_gone
    }
    staying = record.joined - record.maybe_removed - record.maybe_left - ledger.maybe_gone
    hold("no change to a table is lost", staying <= set(shown), staying, shown)
    hold("no change to a table is lost", not record.removed & set(shown), record.removed, shown)
    started = {id_ for id_, each in ledger.rounds.items() if each.view["table"] == table["code"]}
    shown_ids = [each["id"] for each in rounds_at(table)]
    if table["match"] > 2:
        # A table shows its last two matches.
        started = {id_ for id_ in started if ledger.rounds[id_].starts >= ledger.rounds[shown_ids[0]].starts}
    hold("no change to a table is lost", started <= set(shown_ids), table)

    totals = _totals(table["match_rounds"], final)
    hold("totals count once", shown == {name: totals[name] for name in shown}, shown, totals)
    if last := table["last_match"]:
        kept = {each["name"]: each["total"] for each in last["players"]}
        totals = _totals(last["rounds"], final)
        hold("totals count once", all(kept.get(name, 0) == totals[name] for name in shown), kept, totals)
    if table["league"]:
        hold("a league goes on", not table["match_rounds"][-1]["counted"], table)


def _ending(standings, winners):
    rows = {_known_as(row["name"]): (row["total"], row["rank"], row["status"]) for row in standings}
    return rows, {_known_as(name) for name in winners}


def _audit_winners(ledger, reader, table, final):
    promise, record = "a finished match has the same winners everywhere", ledger.tables[table["code"]]
    present = table | {"number": table["match"], "rounds": table["match_rounds"]}
    history = [entry["match"] for entry in reader.read(f"/players/{reader.name}/history")["entries"]]
    for match in filter(None, (table["last_match"], table["finished"] and present)):
        rows, winners = ending = _ending(match["standings"], match["winners"])
        totals, ids = _totals(match["rounds"], final), [each["id"] for each in match["rounds"]]
        top = max(totals[name] for name in rows)
        hold(promise, winners == {name for name in rows if totals[name] == top > 0}, ending, totals)
        hold(promise, set(totals) - set(rows) <= record.maybe_removed, ending, totals)
        was_removed_in_time = record.removed_at < ledger.rounds[ids[-1]].ends
        hold(promise, not (was_removed_in_time and record.removed & set(rows)), ending, record.removed)

        kept = reader.get(f"/rounds/{ids[-1]}/match")
        hold(promise, kept.status_code == 200, kept.text)
        listed = [
            each
            for each in history
            if each and (each["table"], each["number"]) == (table["code"], match["number"])
        ]
        hold("a host's history has every match", len(listed) == 1, listed)
        shown = [(each["standings"], each["winners"]) for each in (kept.json(), *listed)]
        earlier = [seen for number, *seen in record.endings_seen if number == match["number"]]
        # A rescore changes totals, but never who is in the standings.
        hold(promise, all(_ending(*seen)[0].keys() == rows.keys() for seen in earlier), earlier, ending)
        if not any(ledger.rounds[id_].maybe_struck for id_ in ids):
            shown += earlier
        for standings, named in shown:
            hold(promise, _ending(standings, named) == ending, standings, named, ending)
        ledger.won_after_a_departure += bool(winners and (record.removed or record.maybe_left))


def _audit_records(ledger, reader, final):
    own = {id_: row for id_, rows in final.items() if (row := rows.get(reader.name)) and row["word_count"]}
    history = reader.read(f"/players/{reader.name}/rounds")["rounds"]
    recorded = sorted((each["round_id"], each["score"]) for each in history)
    hold("records count once", recorded == sorted(_scores(own).items()), recorded, own)
    suggested = [each["word"] for each in reader.read("/account/data")["suggestions"]]
    hold("a suggestion is kept once", ledger.suggested <= len(suggested) <= 1, suggested)


def _audit_profiles(ledger, reader, public):
    """`public` has the standings of the finished public rounds, oldest first."""
    for name in sorted(set(NAMES) - ledger.maybe_gone):
        own = {id_: rows[name] for id_, rows in public.items() if name in rows}
        reply = reader.get(f"/players/{name}")
        if reply.status_code == 404 and not own:
            continue
        profile, runs = reply.json(), [sum(run) for _, run in groupby(id_ in own for id_ in public)] or [0]
        shown = profile | {
            "best_score": profile["best_score"] and profile["best_score"]["score"],
            "chart": [(each["round_id"], each["rank"], each["score"]) for each in profile["chart"]],
        }
        recount = {
            "rounds": len(own),
            "wins": sum(row["rank"] == 1 for row in own.values()),
            "best_score": max(_scores(own).values(), default=None),
            "streak": {"current": runs[-1], "longest": max(runs)},
            "chart": [(id_, row["rank"], row["score"]) for id_, row in own.items()],
        }
        hold("records count once", recount.items() <= shown.items(), name, shown, recount)


def _audit_hall(ledger, reader, public):
    promise, hall = "the hall of fame is as a recount would have it", reader.read("/hall-of-fame")
    rows = [(id_, name, row) for id_, standings in public.items() for name, row in standings.items()]
    wins = Counter(name for _, name, row in rows if row["rank"] == 1).most_common(10)
    hold(promise, [(_known_as(each["name"]), each["wins"]) for each in hall["most_wins"]] == wins, hall, wins)
    scores = sorted(((id_, name, row["score"]) for id_, name, row in rows), key=lambda each: -each[2])[:10]
    # Every public round has the same board, so shares are in the order of scores.
    for feats in (hall["top_scores"], hall["top_shares"]):
        shown = [(each["round_id"], _known_as(each["name"]), each["score"]) for each in feats]
        hold(promise, shown == scores, shown, scores)
    for each in (each for part in hall.values() for each in part):
        name, shown = each["name"], each["display_name"]
        hold("a deleted name is gone", not (ledger.deleted and LEAVER in (name, shown)), hall)
        hold("a new name is shown", shown == ledger.display_names.get(name, shown), hall)


def _audit_rating(ledger, reader, table, final):
    rounds = [final.get(each["id"], {}) for each in table["match_rounds"]]
    totals = _totals(table["match_rounds"], final)
    people = {name for rows in rounds for name, row in rows.items() if row["word_count"]}

    dropped = set(totals) - {_known_as(row["name"]) for row in table["standings"]}
    people -= dropped

    def matches_and_wins(name, rated):
        is_rated = table["winners"] and len(rated) > 1 and not any(totals[each] for each in dropped)
        return (1, name in table["winners"]) if is_rated and name in rated else (0, 0)

    for name in set(NAMES) - ledger.maybe_gone:
        # A deleted player is in the rating only if the match was filed first.
        allowed = [matches_and_wins(name, people), matches_and_wins(name, people - ledger.maybe_gone)]
        rating = reader.get(f"/players/{name}").json().get("boggle") or {"matches": 0, "wins": 0}
        hold("a match is rated once", (rating["matches"], rating["wins"]) in allowed, name, rating, allowed)
        ledger.rated_matches += rating["matches"]
