"""The settings that a data folder keeps, from one start to the next and through an export."""

import gzip
import json
import socket
import subprocess
from pathlib import Path

import pytest

from infra.local.data_folder import open_data_folder
from infra.local.settings import remembered
from tests.support.player import PASSWORD, ok
from tests.support.server import GOGGLE, Server

CLUB = ("--sign-up", "invited", "--guests", "code", "--clean", "--site-name", "Zoë's club", "--contact", "Jo")
EARLIER_EXPORT = Path(__file__).parents[2] / "guarantees" / "samples" / "format-2" / "export.jsonl.gz"


def goggle(*arguments, status=0):
    done = subprocess.run([*GOGGLE, *map(str, arguments)], capture_output=True, text=True, timeout=90)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def kept_in(data):
    with open_data_folder(data) as folder:
        return remembered(folder)


def assert_is_private(server):
    assert (
        server.cognito("SignUp", Username="Eve", Password=PASSWORD).json()["__type"]
        == "NotAuthorizedException"
    )
    assert server.http.post("/api/public/guests", json={"name": "Eve"}).status_code == 403


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    data = tmp_path_factory.mktemp("club")
    with Server(data, *CLUB, "--language", "es", "--url", "https://words.example"):
        return data


def test_a_bare_restart_keeps_the_settings_and_says_so_but_forgets_how_to_listen(club):
    with Server(club) as server:
        assert_is_private(server)
        config = ok(server.http.get("/config.json"))
        assert (config["site_name"], config["contact"], config["clean"]) == ("Zoë's club", "Jo", True)
        assert config["local"] == {"address": None}
        assert "  sign-up: invited\n  guests: code\n" in server.output()
        assert "(was" not in server.output()


def test_a_start_that_fails_changes_nothing(club):
    before, play = kept_in(club), ("play", "--no-browser", "--data", club, "--sign-up", "open")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        # The board is read in the language that is remembered, or its Ñ would end this sooner.
        flags = ("--port", taken.getsockname()[1], "--board", "añob/cdef/ghij/klmn")
        assert "already in use" in goggle(*play, *flags, status=1)
    goggle(*play, "--port", 0, "--board", "ab/cd", status=2)
    assert kept_in(club) == before


def test_a_private_site_moves_to_another_machine_as_it_is_and_is_opened_only_on_request(club, tmp_path):
    file, moved = tmp_path / "export", tmp_path / "moved"
    goggle("admin", "--data", club, "export", file)
    assert "sign-up: invited" in goggle("admin", "--data", moved, "import", file, "--yes")
    assert kept_in(moved) == kept_in(club)
    with Server(moved, "--sign-up", "open", "--no-clean", "--contact", "") as server:
        assert server.sign_up("Ann")
        assert "  sign-up: open (was invited)\n  guests: code\n" in server.output()
    site = kept_in(moved)
    assert (site.sign_up, site.clean, site.contact, site.site_name) == ("open", False, None, "Zoë's club")


def test_an_export_with_no_settings_leaves_a_private_folder_private(tmp_path):
    with open_data_folder(tmp_path) as folder:
        folder.write("setting", "SIGN_UP", "invited")
    goggle("admin", "--data", tmp_path, "import", EARLIER_EXPORT, "--yes")
    assert (kept_in(tmp_path).sign_up, kept_in(tmp_path).guests) == ("invited", "none")


def test_an_export_with_damaged_settings_is_refused(tmp_path):
    lines = (["goggle export", 1, {"SIGN_UP": "ajar"}], ["end", 0])
    (file := tmp_path / "export").write_bytes(gzip.compress("\n".join(map(json.dumps, lines)).encode()))
    assert "settings are damaged" in goggle(
        "admin", "--data", tmp_path / "data", "import", file, "-y", status=2
    )
    assert not (tmp_path / "data").exists()


def test_a_folder_that_kept_only_its_functions_variables_stays_private(tmp_path):
    variables = {
        "ROUND_SECONDS": "600",
        "SIGN_UP": "invited",
        "GUESTS": "none",
        "GUESTS_A_DAY": "300",
        "CLEAN": "false",
        "GAME_LANGUAGE": "en",
        "DAILY_LANGUAGES": "en,fr,de,es",
    }
    with open_data_folder(tmp_path) as folder:
        for name, value in variables.items():
            folder.write("setting", name, value)
    with Server(tmp_path) as server:
        assert_is_private(server)
        assert "round-length: 10m\n" in server.output()
