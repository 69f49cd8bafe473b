"""One SQLite file, shared by a process's threads. A transaction that has returned is on the disk."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

from shared.store.items import StoreBusyError


class SqliteFile:
    def __init__(self, connection: sqlite3.Connection) -> None:
        """Open the connection with `isolation_level=None` and `check_same_thread=False`."""
        self._connection = connection
        self._lock = threading.RLock()
        self._is_open = False
        self._failure: sqlite3.Error | None = None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of its writes or none, with no other thread's in between. One inside another is part of it."""
        with self._lock:
            if self._is_open:
                yield
                return
            self._is_open = True
            try:
                self._execute("BEGIN")
                yield
                self._execute("COMMIT")
            except BaseException:
                # After a full disk, SQLite may have rolled back already.
                with suppress(sqlite3.OperationalError):
                    self._connection.execute("ROLLBACK")
                raise
            finally:
                self._is_open, self._failure = False, None

    def alone(self) -> AbstractContextManager[object]:
        """No other thread's work comes in between."""
        return self._lock

    def run(self, statement: str, *values: object) -> list[Any]:
        """Returns the rows. Outside a transaction, the statement is one by itself."""
        with self._lock:
            if self._is_open:
                return self._execute(statement, values)
            with self.transaction():
                return self._execute(statement, values)

    def rewrite(self) -> bool:
        """Leave nothing in the file or its log but what is stored now. False while another process reads."""
        with self._lock:
            try:
                if not self._empty_log():
                    return False
                try:
                    self._connection.execute("VACUUM")
                finally:
                    # After a failure too, since the log may be what has filled the disk.
                    is_empty = self._empty_log()
            except sqlite3.OperationalError as error:
                raise StoreBusyError(f"The data folder could not be rewritten: {error}.") from None
            return is_empty

    def _empty_log(self) -> bool:
        """This does not wait for a reader, since all play would wait too."""
        (patience,) = self._connection.execute("PRAGMA busy_timeout").fetchone()
        self._connection.execute("PRAGMA busy_timeout = 0")
        try:
            is_busy, *_ = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            self._connection.execute(f"PRAGMA busy_timeout = {patience}")
        return not is_busy

    def _execute(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        # A caller may swallow an error and go on, but nothing after it may be kept.
        if self._failure is None:
            try:
                return self._connection.execute(statement, values).fetchall()
            except sqlite3.OperationalError as error:
                self._failure = error
        raise StoreBusyError(f"The data folder could not be used: {self._failure}.")
