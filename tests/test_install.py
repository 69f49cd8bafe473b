"""The wheel, installed as a player would install it, far from the checkout."""

import subprocess
import sys
import venv
from collections.abc import Iterator
from pathlib import Path

import pytest

from infra.publishing import publish
from shared.game.languages import LANGUAGES
from tests.support.server import Server

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]


def run(*command: object, folder: Path) -> str:
    done = subprocess.run([str(part) for part in command], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def home(tmp_path_factory: pytest.TempPathFactory) -> Path:
    home = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", home, ROOT, folder=home)
    (wheel,) = home.glob("*.whl")
    venv.create(home / "venv", symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", "venv/bin/python")
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel, folder=home)
    return home


@pytest.fixture(scope="module")
def server(home: Path) -> Iterator[Server]:
    goggle = home / "venv" / "bin" / "goggle"
    with Server(home / "data", "--board", "pers/latg/sine/ters", command=[goggle]) as server:
        yield server


def test_the_wheel_is_under_60_mb(home):
    (wheel,) = home.glob("*.whl")
    assert wheel.stat().st_size < 60_000_000


def test_the_installed_command_reads_a_word_file(home):
    (home / "words.txt").write_text("plate\n", "utf-16")
    goggle = home / "venv" / "bin" / "goggle"
    assert "Words: 1." in run(goggle, "solve", "pla/xet/xxx", "--words", "words.txt", folder=home)


def test_the_installed_game_runs_its_own_copy_and_has_no_cdk(home):
    code = "import importlib.util, infra; print(infra.__file__, importlib.util.find_spec('aws_cdk'))"
    location, cdk = run(home / "venv" / "bin" / "python", "-c", code, folder=home).rsplit(maxsplit=1)
    assert Path(location).is_relative_to(home)
    assert cdk == "None"


def test_the_installed_game_serves_the_whole_site_and_its_notices(server):
    assert "Goggle" in server.http.get("/").text
    assert "Kevin Atkinson" in server.http.get("/notices/scowl.txt").text
    site = publish("Goggle")
    for path, content in (site.lasting_files() | site.changing_files()).items():
        assert server.http.get(f"/{path}").content == content, path


def test_a_newcomer_signs_up_finds_a_word_and_looks_it_up(server):
    player = server.sign_up("newcomer")
    assert player.verdicts(player.current_round()["id"], "plates") == ["accepted"]
    assert player.read("/words/plates")["definitions"]
    assert all(player.read("/words/cafe", language=code)["definitions"] for code in LANGUAGES)
