"""SQLite and DynamoDB give the same answers to the same random operations.

So does the table that the handlers' tests run on.
"""

from decimal import Decimal
from random import Random

import pytest
from botocore.exceptions import ClientError

from functions import wiring
from infra.local.cloud import TABLE_NAME
from infra.local.data_folder import open_data_folder
from shared.storage.dynamodb import DynamoItems
from shared.storage.items import AllOf, AnyOf, AtMost, Below, Equals, Has, Key, Lacks, number, text
from tests.guarantees.effort import EFFORT
from tests.support.dynamodb import THROTTLED, DirectClient, failure, sqlite_table
from tests.support.world import World

STEPS = 200
# Few, so that operations meet. The last two sort differently in UTF-8 and in UTF-16.
SORT_KEYS = ["a", "a#1", "a#10", "a#2", "a$", "B", "b", "é", "\uff5e", "\U0001f3b2"]
PARTITIONS = ["P", "P#1"]
VALUES = {
    "count": [number(each) for each in (-1, 0, 1, 2, 1.5, 10, 2**53)],
    "name": [text(each) for each in ("", "Ann", "1", '"B":', "Zoë")],
    "seated": [{"BOOL": True}, {"BOOL": False}],
    "zipped": [{"B": b"\x00\xff"}, {"B": b"tea"}],
    "words": [{"SS": each} for each in (["tea"], ["tea", "café"], ["late", "sine"])],
}


def some_key(random):
    return Key(random.choice(PARTITIONS), random.choice(SORT_KEYS))


def some_attributes(random, names=tuple(VALUES), least=0):
    chosen = random.sample(names, random.randint(least, len(names)))
    return {name: random.choice(VALUES[name]) for name in chosen}


def some_condition(random, depth=2):
    name = random.choice(["count", "name", "seated", "zipped"])
    if depth and random.random() < 0.3:
        return random.choice([AnyOf, AllOf])(*(some_condition(random, depth - 1) for _ in range(2)))
    bound = random.choice([0, 1, 1.5, 9])
    return random.choice(
        [
            Has(name),
            Lacks(name),
            Lacks("pk"),
            Equals(name, random.choice(VALUES[name])),
            Below("count", bound),
            AtMost("count", bound),
        ]
    )


def some_operation(random):
    """A method's name, its arguments and its options."""
    key, keys = some_key(random), sorted({some_key(random) for _ in range(3)})
    when = {"when": some_condition(random) if random.random() < 0.7 else None}
    prefix = random.choice(["", "", "a", "a#", "é"])
    update = {
        "assign": some_attributes(random, ("name", "seated", "zipped"), least=1),
        "add": some_attributes(random, ("count", "words")),
        "returning": random.choice(["nothing", "old", "new"]),
    }
    update["assign_once"] = some_attributes(
        random, [name for name in VALUES if name not in update["assign"] | update["add"]]
    )
    query = {
        "prefix": prefix,
        "after": random.choice(
            [None, random.choice([each for each in SORT_KEYS if each.startswith(prefix)])]
        ),
        "descending": random.random() < 0.5,
        random.choice(["limit", "page_size"]): random.choice([None, 1, 2, 5]),
    }
    return random.choice(
        [
            ("get", [key], {}),
            ("get_many", [keys], {}),
            *[("query", [key.partition], query)] * 2,
            *[("put", [key.attributes() | some_attributes(random)], when)] * 2,
            ("put_many", [[each.attributes() | some_attributes(random) for each in keys]], {}),
            *[("update", [key], update | when)] * 3,
            ("delete", [key], when),
            ("delete_many", [keys], {}),
        ]
    )


def plain(answer):
    """Without what may differ: the order of a set, and how a number is spelled."""
    match answer:
        case {"SS": members}:
            return set(members)
        case {"N": digits}:
            return Decimal(digits)
        case dict():
            return {name: plain(value) for name, value in answer.items()}
        case None | bool() | str() | bytes():
            return answer
    return [plain(each) for each in answer]


def everything(items):
    found, after = items.scan_page(None)
    assert after is None
    return plain({Key.of(item): item for item in found})


@pytest.fixture
def world():
    with World(on_moto=True) as world:
        yield world


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(each, marks=pytest.mark.slow) for each in range(2, 8 * EFFORT))]
)
def test_the_two_stores_agree(world, tmp_path, seed):
    random, dynamodb = Random(seed), wiring.items()
    with open_data_folder(tmp_path) as folder, sqlite_table() as answer:
        ours = folder.items, DynamoItems(DirectClient(answer), TABLE_NAME)
        for step in range(STEPS):
            name, arguments, options = some_operation(random)
            theirs = plain(getattr(dynamodb, name)(*arguments, **options))
            for each in ours:
                assert plain(getattr(each, name)(*arguments, **options)) == theirs, (
                    step,
                    name,
                    arguments,
                    options,
                )
        assert all(everything(each) == everything(dynamodb) != {} for each in ours)


@pytest.mark.parametrize("on_moto", [False, True])
@pytest.mark.parametrize(
    ("reply", "tries"),
    [(failure(), 3), (failure(THROTTLED, 400), 3), (failure("ValidationException", 400), 1)],
)
def test_only_a_failure_that_may_pass_is_tried_again(on_moto, reply, tries):
    calls = []

    def fail(operation, *_):
        calls.append(operation)
        return reply

    with World(on_moto=on_moto) as world, world.intercepting(fail), pytest.raises(ClientError):
        wiring.items().get(Key("P", "a"))
    assert calls == ["GetItem"] * tries


@pytest.mark.parametrize("letter", "nñ")
def test_the_times_of_a_full_batch_of_long_words_fit_in_one_expression(world, letter):
    """DynamoDB takes 4 KB, and moto does not check that."""
    times, sizes = {f"at_{letter}{each:017}": number(each) for each in range(50)}, []

    def measure(_, request, proceed):
        sizes.append(len(request["UpdateExpression"].encode()))
        return proceed()

    with world.intercepting(measure):
        after = wiring.items().update(Key("P", "a"), assign={}, assign_once=times, returning="new")
    assert after == Key("P", "a").attributes() | times
    assert max(sizes) < 4000
