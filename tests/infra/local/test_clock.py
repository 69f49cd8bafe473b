"""A machine at home boots with the wrong time, sleeps, and gets corrected."""

from contextlib import ExitStack
from datetime import datetime, timedelta
from random import Random

import pytest

from functions import generate_board
from infra.local.clock import AHEAD_BELIEVED_AFTER, BEHIND_BELIEVED_AFTER
from shared.challenges import service as challenges
from shared.game.notation import parse_board
from shared.rounds import service as dealer
from shared.rounds.store import Rounds
from shared.tables.matches import Matches
from tests.guarantees.effort import EFFORT
from tests.guarantees.installed import installed
from tests.support.player import PASSWORD, ok, refusal
from tests.support.tables import deal_board_p, seat
from tests.support.world import BOARD_P, DAY, START

HOUR = 3600
EVERY_EVENING = {"rules": "goggle", "ends": {"time": "20:00", "zone": "Europe/London"}}


class Machine:
    """It knows the true time, and how far out its own clock is."""

    def __init__(self, path):
        self._path, self._running = path, ExitStack()
        self.true_time, self.error, self.players = START, 0, []

    def boot(self, error=0, after=5):
        self._running.close()
        self.true_time, self.error = self.true_time + timedelta(seconds=after), error
        at = self.true_time + timedelta(seconds=error)
        self.game = self._running.enter_context(installed(self._path, at=at))
        self.run(0)

    def set_clock(self, error):
        self.game.set_clock(error - self.error)
        self.error = error
        self.run(0)

    def run(self, seconds):
        self.game.wait(seconds)
        self.true_time += timedelta(seconds=seconds)
        self.game.stack.tick()
        for player in self.players:
            player.http = self.game.http
            self.game.renew(player)

    def guest(self, name):
        self.players.append(self.game.guest(name))
        return self.players[-1]

    def settle(self):
        self.run(BEHIND_BELIEVED_AFTER if self.lead() > 0 else AHEAD_BELIEVED_AFTER)

    def lead(self):
        """Of the game's clock over the machine's."""
        return self.game.stack.clock.now() - self.true_time.timestamp() - self.error

    def send_a_word(self, player, round_id):
        rounds = Rounds(self.game.admin.items)
        word = min(rounds.solution(rounds.get(round_id)).words)
        return player.post(f"/rounds/{round_id}/words", {"words": [word]})


@pytest.fixture
def machine(tmp_path, monkeypatch):
    deal_board_p(monkeypatch)
    monkeypatch.setattr(
        challenges,
        "make_board",
        lambda rules, edits: dealer.make_board(rules, edits, parse_board(BOARD_P)),
    )
    # These would be dealt in four languages whenever the minute was right.
    monkeypatch.setattr(generate_board, "deal_ahead", lambda *_: None)
    machine = Machine(tmp_path)
    with machine._running:
        yield machine


def challenge(player):
    return f"/challenges/{ok(player.post('/challenges', {}))['code']}"


def seconds_left(round_):
    ends_at, now = (datetime.fromisoformat(round_[each]) for each in ("ends_at", "server_time"))
    return (ends_at - now).total_seconds()


def without_the_time(view):
    return view | {"server_time": None}


@pytest.mark.parametrize("how", ["while it runs", "at boot", "at boot, and again at the next"])
def test_a_clock_that_is_100_days_ahead_for_a_moment_deletes_nothing(machine, how):
    machine.boot()
    mum = machine.guest("Mum")
    paths = seat(mum, **EVERY_EVENING), seat(mum), challenge(mum)
    mum.submit(mum.read(paths[0])["round_id"], "plate")
    address = [{"Name": "email", "Value": "new@example.com"}]
    machine.game._cognito("SignUp", Username="newcomer", Password=PASSWORD, UserAttributes=address)
    before = [without_the_time(mum.read(path)) for path in paths]

    # To the minute at which sign-ups are cleared.
    ahead = 100 * DAY + 47 * 60
    machine.set_clock(ahead) if how == "while it runs" else machine.boot(ahead)
    machine.run(5)
    mum.read(paths[0])
    machine.boot() if how.endswith("next") else machine.set_clock(0)

    assert machine.lead() == pytest.approx(0)
    assert [without_the_time(mum.read(path)) for path in paths][:2] == before[:2]
    assert mum.read(paths[2])["state"] == "open"
    assert mum.verdicts(before[0]["round_id"], "plate", "slate") == ["already_found", "accepted"]
    assert len(machine.game.admin.roster.export()) == 2


def test_a_jump_that_does_not_last_ends_no_round_and_is_reported_once(machine, capsys):
    machine.boot()
    mum = machine.guest("Mum")
    before = mum.current_round()
    machine.set_clock(100 * DAY)
    machine.run(5)
    machine.set_clock(0)
    assert mum.current_round()["id"] == before["id"]
    assert capsys.readouterr().out.count("This machine's clock says 2027-04-11") == 1


@pytest.mark.parametrize("behind", [20 * HOUR, 70 * DAY])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_league_is_as_it_was_after_a_boot_that_was_behind(machine, behind, restarts):
    machine.boot(after=18 * HOUR)
    mum = machine.guest("Mum")
    league = seat(mum, **EVERY_EVENING)
    mum.submit(mum.read(league)["round_id"], "plate")
    before = without_the_time(mum.read(league))

    machine.boot(-behind, after=HOUR / 2)
    machine.run(30)
    assert without_the_time(mum.read(league)) == before
    machine.boot() if restarts else machine.set_clock(0)
    machine.settle()
    assert without_the_time(mum.read(league)) == before
    assert machine.lead() == pytest.approx(0)


@pytest.mark.parametrize("last_ran", ["never", "a moment ago", "when the clock says"])
def test_a_match_and_a_challenge_go_on_once_a_clock_that_was_a_week_behind_is_set(machine, last_ran):
    if last_ran != "never":
        machine.boot()
    machine.boot(-8 * DAY, after=8 * DAY + 5 if last_ran == "when the clock says" else 5)
    mum, dad = machine.guest("Mum"), machine.guest("Dad")
    table, duel = seat(mum, rounds=2, seconds=120), challenge(mum)
    rounds = [ok(mum.post(path))["id"] for path in (f"{table}/rounds", f"{duel}/start")]
    machine.run(10)
    machine.set_clock(0)
    assert [mum.verdicts(each, "plate") for each in rounds] == [["accepted"]] * 2

    machine.run(AHEAD_BELIEVED_AFTER)
    assert machine.lead() == pytest.approx(0)
    assert mum.read(table)["standings"][0]["total"] == 2
    assert 120 <= seconds_left(ok(mum.post(f"{table}/rounds"))) < 130
    assert dad.verdicts(ok(dad.post(f"{duel}/start"))["id"], "plate") == ["accepted"]


@pytest.mark.parametrize("how", ["asleep", "off"])
def test_a_leagues_round_that_ended_meanwhile_is_closed_once_the_clock_can_be_trusted(machine, how):
    machine.boot()
    mum = machine.guest("Mum")
    league, public = seat(mum, **EVERY_EVENING), mum.current_round()["id"]
    round_id = mum.read(league)["round_id"]
    mum.submit(round_id, "plate")
    ok(machine.send_a_word(mum, public))

    machine.run(2 * DAY) if how == "asleep" else machine.boot(after=2 * DAY)
    assert machine.lead() == pytest.approx(0)
    assert [each["id"] for each in mum.read("/rounds")["rounds"]] == [public]
    if how == "off":
        assert refusal(mum.get(f"/rounds/{round_id}/results")) == (409, "results_not_ready")
        machine.run(AHEAD_BELIEVED_AFTER)
    assert mum.results(round_id)["me"]["score"] == 2


def test_what_was_idle_keeps_the_time_that_it_had_left_and_no_more(machine):
    machine.boot()
    mum = machine.guest("Mum")
    table = seat(mum)
    machine.run(23 * HOUR)
    machine.boot(after=100 * DAY)
    machine.run(HOUR - 60)
    assert mum.get(table).status_code == 200
    machine.run(120)
    assert refusal(mum.get(table)) == (404, "no_such_table")
    machine.players.clear()
    for days, accounts in ((88, 1), (3, 0)):
        machine.run(days * DAY)
        assert len(machine.game.admin.roster.export()) == accounts


def test_a_guests_request_is_a_secret_for_an_hour_whatever_the_clock_does(machine):
    machine.boot()
    first = machine.game.guest("Mum", request_id="r" * 32)
    machine.boot(after=DAY)
    assert machine.game.guest("Mum", request_id="r" * 32).name != first.name


def test_play_goes_on_after_a_whole_evening_on_a_clock_that_was_ahead(machine):
    machine.boot()
    mum, dad = machine.guest("Mum"), machine.guest("Dad")
    closed = mum.current_round()["id"]
    score = ok(machine.send_a_word(mum, closed))["score"]
    machine.boot(100 * DAY)
    machine.run(3 * HOUR)
    league, table, duel = (
        seat(mum, dad, rules="goggle"),
        seat(mum, dad, seconds=1800, rounds=2),
        challenge(mum),
    )
    in_the_league = mum.read(league)["round_id"]
    mum.submit(in_the_league, "plate")
    mum.read(f"/rounds/{in_the_league}/standings")

    machine.boot()
    machine.run(BEHIND_BELIEVED_AFTER - 60)
    dad.read(table)
    running = [ok(mum.post(path))["id"] for path in (f"{table}/rounds", f"{duel}/start")]
    running += [in_the_league, mum.current_round()["id"]]
    left = [seconds_left(mum.read(f"/rounds/{each}")) - 60 for each in running]
    machine.run(60)

    assert machine.lead() == pytest.approx(0)
    assert [seconds_left(mum.read(f"/rounds/{each}")) for each in running] == left
    assert all(ok(machine.send_a_word(mum, each))["score"] for each in running)
    assert mum.current_round()["id"] == running[-1]
    assert [each["present"] for each in mum.read(table)["players"]] == [True, False]
    assert mum.read(f"/rounds/{in_the_league}/standings")["as_of"] < "2027-01-02"
    assert mum.results(closed)["me"]["score"] == score
    machine.run(1800)
    assert mum.read(duel)["state"] == "finished"
    assert [each["score"] > 0 for each in mum.read(f"/rounds/{running[0]}/match")["rounds"]] == [True]
    assert len(list(Matches(machine.game.admin.items).of_table(table.rpartition("/")[2]))) == 1


@pytest.mark.parametrize("restarts", [False, True])
def test_a_round_that_a_wrong_clock_closed_stays_closed_and_another_opens(machine, restarts):
    machine.boot()
    mum = machine.guest("Mum")
    closed = mum.current_round()["id"]
    score = ok(machine.send_a_word(mum, closed))["score"]
    machine.boot(30 * DAY)
    machine.boot() if restarts else machine.set_clock(0)

    fresh = mum.current_round()
    assert fresh["starts_at"] <= fresh["server_time"] < fresh["ends_at"]
    assert refusal(machine.send_a_word(mum, closed)) == (409, "round_over")
    assert mum.read(f"/rounds/{closed}")["finished"]
    assert mum.results(closed)["me"]["score"] == score
    ok(machine.send_a_word(mum, fresh["id"]))
    machine.run(seconds_left(fresh) + 15)
    assert mum.results(fresh["id"])["me"]["word_count"] == 1


@pytest.mark.parametrize("seed", range(4 * EFFORT))
def test_no_run_of_wrong_clocks_loses_anything(machine, seed):
    """Each lasts a moment, as until the network is up. The whole game takes less than the league's round."""
    random = Random(seed)
    machine.boot()
    mum = machine.guest("Mum")
    league, table, duel = seat(mum, rules="goggle"), seat(mum), challenge(mum)
    in_the_league, acknowledged = mum.read(league)["round_id"], set()
    for _ in range(8):
        error = random.choice([-1, 1]) * random.choice([90, 20 * HOUR, 8 * DAY, 100 * DAY, 400 * DAY])
        for each, seconds in ((error, random.choice([0, 5, 100])), (0, random.choice([5, 200, 4000]))):
            machine.boot(each) if random.random() < 0.5 else machine.set_clock(each)
            machine.run(seconds)
            assert mum.read(league)["round_id"] == in_the_league
            assert mum.read(table)["host"] == mum.name
            assert mum.read(duel)["state"] == "open"
            public = mum.current_round()
            assert 0 < seconds_left(public) <= 700
            acknowledged.add(public["id"])
            ok(machine.send_a_word(mum, public["id"]))
        assert ok(machine.send_a_word(mum, in_the_league))["score"]
    machine.settle()
    machine.run(1000)
    assert machine.lead() == pytest.approx(0, abs=2)
    assert all(mum.results(each)["me"]["word_count"] == 1 for each in acknowledged)
