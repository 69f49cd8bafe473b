import gzip
import json
import tracemalloc
from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import count
from random import Random
from unittest.mock import Mock, patch

import pytest

from infra.admin import export_file, importing, pausing, transfer
from infra.admin.errors import AdminError
from infra.admin.local import local
from infra.catalogue import GENERATE_BOARD
from shared.rounds.store import Closings, Rounds
from shared.site.store import Pauses
from tests.guarantees.installed import installed
from tests.guarantees.write_sample import EXPORT, SAMPLES
from tests.support.player import ok
from tests.support.world import BOARD_P, Crash, crash, nth_call

DUE = "'DUE'"
"""A note to close a round can outlive the round, and is then passed over."""


def state(admin, without=None):
    records = transfer.everything(admin.roster, admin.backup)
    return sorted(each for each in map(str, records) if not (without and without in each))


def export(admin, folder):
    export_file.write(folder / "export", transfer.everything(admin.roster, admin.backup))
    return importing.Export.checked(folder / "export")


def merge(admin, saved):
    return importing.merge(admin, saved, say=print)


def replace_all(admin, saved, can_restore_accounts=True):
    return importing.replace_all(admin, saved, print, can_restore_accounts=can_restore_accounts)


def refused(admin, saved, reason):
    before = state(admin)
    with pytest.raises(AdminError, match=reason):
        merge(admin, saved)
    assert state(admin) == before
    assert Pauses(admin.items).get() is None


def begin(game, name="Ann"):
    """Somebody plays a word in the public round."""
    game.stack.lambdas.invoke(GENERATE_BOARD, {"board": BOARD_P})
    game.player = game.sign_up(name)
    game.round = game.player.current_round()
    game.player.submit(game.round["id"], "plate")
    return game


def play_a_word(game, round_id):
    rounds = Rounds(game.admin.items)
    game.player.submit(round_id, next(iter(rounds.solution(rounds.get(round_id)).words)))


@pytest.fixture
def game(tmp_path):
    with installed(tmp_path / "data") as game:
        yield begin(game)


def test_no_flipped_bit_alters_a_record_unnoticed(game, tmp_path):
    file = export(game.admin, tmp_path).path
    whole, records, random = file.read_bytes(), list(export_file.read(file)), Random(1)
    for place in [*random.sample(range(len(whole)), 100), *range(len(whole) - 8, len(whole))]:
        damaged = bytearray(whole)
        damaged[place] ^= 1 << random.randrange(8)
        file.write_bytes(damaged)
        with suppress(AdminError):
            assert list(export_file.read(file)) == records
            assert place < len(whole) - 8, "The checksum was not read."


def test_two_exports_in_one_file_are_refused(game, tmp_path):
    file = export(game.admin, tmp_path).path
    file.write_bytes(gzip.decompress(file.read_bytes()) * 2)
    with pytest.raises(AdminError, match="something follows its end"):
        importing.Export.checked(file)


def item(**attributes):
    return json.dumps(["item", {"pk": {"S": "A"}, "sk": {"S": "B"}, "v": {"N": "2"}} | attributes])


def account(**fields):
    return json.dumps(["account", json.dumps({"name": "Ann", "sub": "id"} | fields)])


@pytest.mark.parametrize(
    "lines",
    [
        ["[" * 100_000],
        [json.dumps(["account", "[" * 100_000])],
        [item(deep="DEEP").replace('"DEEP"', '{"L":[' * 300 + "]}" * 300)],
        [account(sub=5)],
        [account(name=["Ann"])],
        [account(enabled="perhaps")],
        [account(sessions=7)],
        [account(), account(sub="another", name="ANN")],
        [json.dumps(["account", {"name": "Ann", "sub": "id"}])],
        [json.dumps(["account", '["name", "sub"]'])],
        [json.dumps(["item", ["pk"]])],
        [item(pk={"S": 5})],
        [item(sk={"S": "x" * 2000})],
        [item(words={"SS": []})],
        [item(count={"N": "many"})],
        [item(expires={"S": "soon"})],
        [item(pk={"S": "PLAYER#id"}, sk={"S": "ACCOUNT"}, doc={"S": "[]"})],
        ["\n" * 1000],
    ],
    ids=lambda lines: f"{lines[0][:10]}...{lines[0][-25:]}",
)
def test_a_record_that_the_game_could_not_have_written_is_refused(lines, tmp_path):
    file = tmp_path / "export"
    export_file.write(file, [])
    header = gzip.decompress(file.read_bytes()).decode().splitlines()[0]
    file.write_text("\n".join([header, item(), account(name="bob", sub="b"), json.dumps(["end", 2])]))
    importing.Export.checked(file)
    file.write_text(
        "\n".join([header, *lines, json.dumps(["end", sum(not line.isspace() for line in lines)])])
    )
    with pytest.raises(AdminError, match="is not a whole Goggle export"):
        importing.Export.checked(file)


def test_an_endless_line_is_refused_without_being_read(tmp_path):
    file = tmp_path / "export"
    export_file.write(file, [])
    header = gzip.decompress(file.read_bytes()).splitlines(keepends=True)[0]
    file.write_bytes(gzip.compress(header) + gzip.compress(b"x" * 10**6) * 600)
    tracemalloc.start()
    try:
        with pytest.raises(AdminError, match="a line is longer than any record"):
            importing.Export.checked(file)
        assert tracemalloc.get_traced_memory()[1] < 50 * 10**6
    finally:
        tracemalloc.stop()


def test_an_older_export_may_not_reopen_a_round_that_has_results(game, tmp_path):
    saved = export(game.admin, tmp_path)
    game.player.submit(game.round["id"], "slate")
    game.finish(game.round)
    refused(game.admin, saved, f"Round {game.round['id']} has its results here")


def test_an_older_export_may_not_undo_a_strike_or_a_deletion(game, tmp_path):
    game.finish(game.round)
    saved = export(game.admin, tmp_path)
    ok(game.player.request("DELETE", "/account"))
    refused(game.admin, saved, "other standings")
    Closings(game.admin.items).strike(game.round["id"], "anybody", published=1)
    refused(game.admin, saved, "rescored")


def test_an_older_export_may_not_take_rounds_out_of_a_match(game, tmp_path):
    code = ok(game.player.post("/tables", {"seconds": 10}))["code"]
    saved = export(game.admin, tmp_path)
    game.finish(ok(game.player.post(f"/tables/{code}/rounds")))
    refused(game.admin, saved, f"Table {code} has finished rounds")


def test_a_round_that_is_being_played_is_not_left_open_beside_the_exports(game, tmp_path):
    saved = export(game.admin, tmp_path)
    game.finish(game.round)
    game.move_to(game.round["ends_at"], plus=200)
    play_a_word(game, game.player.current_round()["id"])
    refused(game.admin, saved, "is being played here")


def test_the_same_export_goes_in_again_even_after_its_round_has_closed(game, tmp_path):
    saved, before = export(game.admin, tmp_path), state(game.admin)
    merge(game.admin, saved)
    assert state(game.admin) == before
    game.finish(game.round)
    results, profile = game.player.results(game.round["id"]), game.player.read("/players/Ann")
    merge(game.admin, saved)
    assert game.player.results(game.round["id"]) == results
    game.stack.tick()
    assert game.player.results(game.round["id"]) == results
    assert game.player.read("/players/Ann") == profile


@pytest.mark.parametrize("sample", ["format-1", "format-2"])
def test_a_fresh_install_gives_up_its_unplayed_round(sample, tmp_path):
    saved = importing.Export.checked(SAMPLES / sample / EXPORT)
    with installed(tmp_path, saved.outline.schedule.current.starts_at) as game:
        visitor = game.sign_up("visitor")
        unplayed = visitor.current_round()["id"]
        assert visitor.read("/hall-of-fame")["most_wins"] == []
        for _ in range(2):
            assert merge(game.admin, saved).missing == []
        assert visitor.current_round()["id"] == saved.outline.schedule.current.round_id
        assert visitor.read("/hall-of-fame")["most_wins"]
        assert visitor.post(f"/rounds/{unplayed}/words", {"words": ["plate"]}).status_code == 404


def test_replacing_restores_the_items_and_accounts_exactly_or_not_at_all(game, tmp_path):
    saved, then = export(game.admin, tmp_path), state(game.admin)
    game.sign_up("bob").submit(game.round["id"], "slate")
    game.finish(game.round)
    now = state(game.admin)
    with patch.object(transfer, "import_items", side_effect=Crash), pytest.raises(Crash):
        replace_all(game.admin, saved)
    assert state(game.admin) == now
    replace_all(game.admin, saved)
    assert state(game.admin) == then
    assert game.player.read("/hall-of-fame")["most_wins"] == []
    assert Pauses(game.admin.items).get() is None


@pytest.fixture
def stage(world):
    """DynamoDB's path, which has no transaction. The rehearsal has the real switches."""
    switches = Mock(transaction=nullcontext, restart=world.go_cold)
    return replace(local(folder=None), switches=switches, roster=Mock(export=list, restore=lambda _: []))


@pytest.mark.parametrize("load", [merge, replace_all])
def test_a_stage_stays_paused_until_an_import_that_was_cut_short_is_run_again(
    load, world, stage, ann, round_, tmp_path
):
    ann.submit(round_["id"], "plate")
    transfer.upgrade(stage)
    saved, then = export(stage, tmp_path), state(stage, without=DUE)
    for call in count(0, 3):
        stage.backup.remove(saved.fingerprints)
        world.go_cold()
        world.open_round()
        before = state(stage, without=DUE)
        with world.interrupted(nth_call(call), by=crash) as happened, suppress(Crash):
            load(stage, saved)
        if state(stage, without=DUE) not in (before, then):
            with pytest.raises(AdminError, match="An import has not finished"):
                pausing.resume(stage)
        load(stage, saved)
        assert (state(stage, without=DUE), Pauses(stage.items).get()) == (then, None)
        assert ann.current_round()["id"] == round_["id"]
        if not happened:
            break


def test_a_paused_game_refuses_play_and_keeps_its_rounds_until_it_is_resumed(game, tmp_path):
    saved, before = export(game.admin, tmp_path), state(game.admin)
    for _ in range(2):
        pausing.pause(game.admin)
    reply = game.player.post(f"/rounds/{game.round['id']}/words", {"words": ["slate"]})
    assert (reply.status_code, reply.json()["error"]) == (503, "paused")
    game.finish(game.round)
    assert state(game.admin) == before
    replace_all(game.admin, saved)
    assert [pausing.resume(game.admin) for _ in range(2)] == [True, False]
    game.stack.tick()
    assert list(game.player.words_of(game.round["id"], "Ann")) == ["plate"]


def test_an_older_export_undoes_no_turn_at_a_challenge_and_no_day_of_a_streak(game, tmp_path):
    ann = game.player
    path = f"/challenges/{ok(ann.post('/challenges', {'seconds': 10}))['code']}"
    today = ok(ann.post("/daily"))
    saved = export(game.admin, tmp_path)
    turn = ok(ann.post(f"{path}/start"))
    play_a_word(game, turn["id"])
    words = Rounds(game.admin.items).solution(Rounds(game.admin.items).get(today["id"])).words
    ann.submit(today["id"], *[word for word in words if words[word].everyday][:50])
    game.move_to(turn["ends_at"], plus=2)
    before = ann.read(path)["players"], ann.read("/daily/calendar")["streak"]
    assert (len(before[0]), before[1]["current"]) == (1, 1)

    merge(game.admin, saved)
    assert (ann.read(path)["players"], ann.read("/daily/calendar")["streak"]) == before
