"""How many words a second one public round can take: computed from keys, item sizes and quotas."""

from infra.catalogue import SUBMIT_WORD
from infra.stack.settings import Settings
from shared.rounds.sheets import Sheets
from tools.bench.report import Table, ms
from tools.bench.rig.crowd import WORDS_EACH, Crowd, player
from tools.bench.rig.metered import metered, warm

_TARGET = 10_000
_PLAYERS = 10_000

_PARTITION_WRITES = 1000
_PARTITION_READS = 3000
_TABLE_WRITES = 40_000
_NEW_TABLE_WRITES = 4000
_API_REQUESTS = 10_000
_LAMBDA_INSTANCES = 1000
_REQUESTS_AN_INSTANCE = 10


def measure() -> list[Table]:
    crowd = Crowd().play(1)
    with metered(crowd.table) as invoke:
        cold_reads = invoke(SUBMIT_WORD, crowd.submission()).meter.read_units
        last_word = warm(invoke, SUBMIT_WORD, crowd.submission())
    size, units = last_word.meter.written_bytes, last_word.meter.write_units
    for number in range(_PLAYERS):
        Sheets(crowd.table.items).add(crowd.round, player(number), ["word"])
    shards = [len(items) for key, items in crowd.table.partitions.items() if key.startswith("SHEET#")]
    share = max(shards) / _PLAYERS

    by_keys, by_quota = _PARTITION_WRITES / units / share, _TABLE_WRITES / units
    by_lambda = _LAMBDA_INSTANCES * min(1 / last_word.seconds, _REQUESTS_AN_INSTANCE)
    limits = [
        (
            "One player's item",
            f"{_PARTITION_WRITES:,} units; {size:,} bytes at {WORDS_EACH} words is {units} a write",
            _PARTITION_WRITES / units,
        ),
        (
            "The round's partition keys",
            f"{_PARTITION_WRITES:,} units each; the busiest of {len(shards)} has {share:.1%} of the players",
            by_keys,
        ),
        ("The table's quota", f"{_TABLE_WRITES:,} units", by_quota),
        ("A new table, until it has grown", f"{_NEW_TABLE_WRITES:,} units", _NEW_TABLE_WRITES / units),
        (
            "Lambda's quota",
            f"{_LAMBDA_INSTANCES:,} instances at {ms(last_word.seconds)} a word,"
            f" and {_REQUESTS_AN_INSTANCE} requests a second for each",
            by_lambda,
        ),
        ("API Gateway's quota", f"{_API_REQUESTS:,} requests", _API_REQUESTS),
        ("The stage's `throttle`", "Its default, which slows a flood", Settings().throttle),
    ]
    allowed = min(by_keys, by_quota)
    rows = [(what, why, f"{rate:,.0f}") for what, why, rate in limits]
    verdict = f"The target is {_TARGET:,}: {'met' if allowed >= _TARGET else '**missed**'}"
    rows.append(("**The table allows**", verdict, f"**{allowed:,.0f}**"))
    starts = f"{_PARTITION_READS:,} read units; a cold start reads {cold_reads}"
    rows.append(("The round's own partition", starts, f"{_PARTITION_READS // cold_reads:,} cold starts"))
    return [Table("throughput", ("Limit", "From", "Words a second"), rows, missed=allowed < _TARGET)]
