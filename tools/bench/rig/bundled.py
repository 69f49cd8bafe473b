"""Functions run as Lambda runs them: from their bundles, each in a process of its own."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from infra.catalogue import Function
from infra.stack.bundle.builder import BUILD, Builder
from infra.stack.bundle.bytecode import find_python
from infra.stack.bundle.target import PRODUCTION, THIS_MACHINE
from tools.bench.rig.servers import RELEASED, source_at

_RUNTIME = Path(__file__).parents[1] / "probes" / "runtime.py"


@dataclass(frozen=True)
class Probe(Function):
    """A module of `tools.bench.probes`, to be bundled just as a function is."""

    @property
    def module(self) -> str:
        return f"tools.bench.probes.{self.name}"


@cache
def builder() -> Builder:
    """With Lambda's version of Python, if this machine has it."""
    if python := find_python(PRODUCTION.python):
        return Builder(replace(THIS_MACHINE, python=PRODUCTION.python), python, BUILD / "bench")
    return Builder(THIS_MACHINE, Path(sys.executable), BUILD / "bench")


@cache
def bundle(function: Function) -> Path:
    return builder().build(function)


@cache
def released_bundle(function: Function) -> Path:
    """As the last release's own builder makes it."""
    folder = BUILD / "bench" / RELEASED / function.name
    script = (
        "from infra.catalogue import FUNCTIONS; from tools.bench.rig.bundled import bundle\n"
        f"print(bundle(next(each for each in FUNCTIONS if each.name == {function.name!r})))"
    )
    if not folder.exists():
        with source_at(RELEASED) as source:
            environment = os.environ | {"PYTHONPATH": str(source)}
            built = subprocess.check_output(
                [sys.executable, "-c", script], cwd=source, env=environment, text=True
            )
            shutil.copytree(built.splitlines()[-1], folder)
    return folder


class Instance:
    def __init__(self, function: Function, environment: Mapping[str, str], *, released: bool = False) -> None:
        folder = released_bundle(function) if released else bundle(function)
        command = [str(builder().compiler), "-I", "-S", str(_RUNTIME), str(folder), function.module]
        self._process = subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        assert self._process.stdout
        self.python_start = float(self._process.stdout.readline())
        self.init_end = float(self._process.stdout.readline())
        self._used = 0.0
        self.reply: Any = None

    def __enter__(self) -> Instance:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()

    def invoke(self, event: Mapping[str, Any], repeats: int = 1) -> float:
        """CPU seconds an invocation. The first includes all that the process did to start."""
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps([event, repeats]), file=self._process.stdin, flush=True)
        before = self._used
        used, self.reply = json.loads(self._process.stdout.readline())
        self._used = float(used)
        if self.reply.get("statusCode", 200) != 200:
            raise RuntimeError(f"The function refused: {self.reply}")
        return (self._used - before) / repeats
