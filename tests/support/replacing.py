"""Putting a stand-in for part of the backend, without saying which modules use it."""

import sys
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from infra.catalogue import FUNCTIONS


@contextmanager
def replaced(original, stand_in):
    """Wherever the backend has imported it. Not for a plain number, which many constants may share."""
    # A module that was first imported meanwhile would keep the stand-in.
    assert all(function.handler for function in FUNCTIONS)
    places = [
        (module, name)
        for path, module in list(sys.modules.items())
        if path.startswith(("shared.", "functions."))
        for name, value in vars(module).items()
        if value is original
    ]
    assert places, f"The backend does not use {original!r}."
    with ExitStack() as stack:
        for module, name in places:
            stack.enter_context(patch.object(module, name, stand_in))
        yield
