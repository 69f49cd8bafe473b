"""botocore parses its list of AWS's endpoints at every cold start, so a bundle keeps only those it calls.

This relies on botocore's internals, which is worth it because it saves 7% of a cold start.
"""

import json
from collections.abc import Collection
from pathlib import Path


def trim_descriptions(folder: Path, services: Collection[str]) -> None:
    endpoints = json.loads((folder / "endpoints.json").read_bytes())
    for partition in endpoints["partitions"]:
        partition["services"] = {
            name: each for name, each in partition["services"].items() if name in services
        }
    (folder / "endpoints.json").write_text(json.dumps(endpoints))
