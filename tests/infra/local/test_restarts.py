import signal
import subprocess
from datetime import datetime

import pytest

from infra.local.data_folder import DataFolderError, open_data_folder
from tests.support.player import ok
from tests.support.server import GOGGLE, MARGIN, ClockedServer, Server

P, Q = "pers/latg/sine/ters", "qite/sarn/dlog/mbpc"


def seconds_of(round_):
    return (
        datetime.fromisoformat(round_["ends_at"]) - datetime.fromisoformat(round_["starts_at"])
    ).total_seconds()


def failure_of(*flags):
    result = subprocess.run(
        [*GOGGLE, "play", "--no-browser", *map(str, flags)], capture_output=True, text=True, timeout=90
    )
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


@pytest.fixture(scope="module")
def restarted(tmp_path_factory):
    """A server killed in mid-round and started with other flags; its player; the round as it was."""
    with Server(tmp_path_factory.mktemp("data"), "--board", P) as server:
        ann = server.sign_up("Ann")
        before = ann.current_round()
        ann.submit(before["id"], "plate", "spat")
        server.kill()
        server.flags = ("--board", Q, "--round-length", "5m")
        server.start()
        yield server, ann, before


def test_accounts_survive_a_kill(restarted):
    server, _, _ = restarted
    assert server.sign_in("Ann").current_round()["score"] == 3


def test_sign_ins_survive_a_kill(restarted):
    server, ann, _ = restarted
    given = {"REFRESH_TOKEN": ann.tokens["RefreshToken"]}
    assert "AuthenticationResult" in ok(
        server.cognito("InitiateAuth", AuthFlow="REFRESH_TOKEN_AUTH", AuthParameters=given)
    )


def test_words_survive_a_kill(restarted):
    _, ann, before = restarted
    assert {each["word"] for each in ann.current_round()["words"]} == {"plate", "spat"}
    assert ann.verdicts(before["id"], "plate", "zzzz") == ["already_found", "not_on_board"]


def test_new_flags_leave_a_running_round_alone(restarted):
    _, ann, before = restarted
    after = ann.current_round()
    assert (after["id"], after["board"], seconds_of(after)) == (before["id"], P, 3 * 24 * 60 * 60)


def test_a_token_is_worth_nothing_with_another_data_folder(restarted, server):
    _, ann, _ = restarted
    headers = {"Authorization": f"Bearer {ann.tokens['AccessToken']}"}
    assert server.http.get("/api/rounds/current", headers=headers).status_code == 401


def test_new_flags_shape_the_next_round_and_ctrl_c_stops_quietly(tmp_path):
    with ClockedServer(tmp_path, "--round-length", "10m") as server:
        ann = server.sign_up("Ann")
        server.kill()
        server.flags = ("--board", Q, "--round-length", "1h")
        server.start()
        server.advance(600 + MARGIN)
        round_ = ann.current_round()
        assert (round_["board"], seconds_of(round_)) == (Q, 3600)

        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.output()


def test_a_service_managers_stop_leaves_one_whole_file(tmp_path):
    with Server(tmp_path) as server:
        server.sign_up("Ann")
        server.process.terminate()
        assert server.process.wait(60) == 0
    assert {path.name for path in tmp_path.iterdir()} - {"lock"} == {"goggle.sqlite"}


def test_a_busy_port_gets_a_clear_message(server, tmp_path):
    assert f"Port {server.port} is already in use" in failure_of("--port", server.port, "--data", tmp_path)


def test_a_data_folder_in_use_gets_a_clear_message(server):
    assert "is in use by another Goggle" in failure_of("--port", 0, "--data", server.data_dir)


@pytest.mark.parametrize(("folder", "cause"), [(".", "not a database"), ("goggle.sqlite", "File exists")])
def test_a_damaged_folder_or_a_file_in_its_place_gets_a_clear_message(tmp_path, folder, cause):
    (tmp_path / "goggle.sqlite").write_text("Some other program's notes. " * 10)
    with (
        pytest.raises(DataFolderError, match=f"{cause}. Choose another"),
        open_data_folder(tmp_path / folder),
    ):
        pass
