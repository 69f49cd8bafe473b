"""botocore's clients, made for less than they usually cost."""

import threading
from functools import cache
from unittest.mock import patch

from botocore.loaders import Loader
from botocore.session import Session

from functions import wiring

_DESCRIPTIONS = Loader()


def quick_session():
    """Reading the services' descriptions is most of what a new session costs, so these share them."""
    session = Session()
    session.register_component("data_loader", _DESCRIPTIONS)
    return session


class _SharedSession:
    def __init__(self):
        self._lock = threading.Lock()
        # Made on first use, and so inside the local cloud that is to answer it.
        self._session = cache(quick_session)
        self._client = cache(lambda service, config: self._session().create_client(service, config=config))

    def create_client(self, service, config):
        with self._lock:
            return self._client(service, config)


def shared_clients():
    """For the life of one local cloud, the functions and the operator share their clients."""
    return patch.object(wiring, "Session", cache(_SharedSession))
