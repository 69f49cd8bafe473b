"""Keep a sample of what this version stores: python -m tests.guarantees.write_sample [NAME]

A sample is a data folder, an export of it, and what the API replied when it was read. Every later version
must give those replies from both. Add a sample when the format changes, and leave the released ones alone.
"""

import gzip
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from infra.admin import export_file, transfer
from shared.storage.items import FORMAT
from tests.guarantees.installed import installed
from tests.guarantees.scene import HOST, OUTSIDER, ROUTES, set_scene

SAMPLES = Path(__file__).parent / "samples"
DATABASE, EXPORT, EXPECTED = "goggle.sqlite", "export.jsonl.gz", "expected.json.gz"
_NEVER_CLOSED = ("practice", "daily", "challenge")


def write_sample(sample):
    with tempfile.TemporaryDirectory() as scratch:
        folder, draft = Path(scratch) / "data", Path(scratch) / "draft"
        draft.mkdir()
        with installed(folder, real_hashes=True) as game:
            scene, now = set_scene(game), datetime.now(UTC)
            export_file.write(draft / EXPORT, transfer.everything(game.admin.roster, game.admin.backup))
        _copy_without_signing_key(folder / DATABASE, draft / DATABASE)
        # Definitions are not stored, and may improve.
        reads = [route for route in ROUTES.values() if route.method == "GET" and "{word}" not in route.path]
        paths = [path for route in reads for path in scene.paths(route)]
        with installed(folder, at=now, real_hashes=True) as game:
            replies = {name: _replies(game.sign_in(name), paths) for name in (HOST, OUTSIDER)}
        words = {
            scene.rounds[label]: sent
            for label, sent in scene.words.items()
            if not label.endswith(_NEVER_CLOSED)
        }
        expected = {"at": now.isoformat(), "replies": replies, "words": words}
        (draft / EXPECTED).write_bytes(gzip.compress(json.dumps(expected, indent=1).encode()))
        shutil.copytree(draft, sample, dirs_exist_ok=True, copy_function=shutil.copyfile)


def _copy_without_signing_key(source, target):
    """A folder with no key makes a new one. VACUUM leaves no trace of a deleted row in the copy."""
    with closing(sqlite3.connect(source, isolation_level=None)) as database:
        database.execute("DELETE FROM records WHERE kind = 'secret'")
        database.execute("VACUUM INTO ?", (str(target),))


def _replies(player, paths):
    return {path: reply.json() for path in paths if (reply := player.get(path)).status_code == 200}


if __name__ == "__main__":
    write_sample(SAMPLES / (sys.argv[1] if len(sys.argv) > 1 else f"format-{FORMAT}"))
