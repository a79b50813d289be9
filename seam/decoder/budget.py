"""The memory that a process's decodes share. Those that would not fit together take turns."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_NEGLIGIBLE_BYTES = 32_000_000
"""An ordinary photo or a live frame takes less, and never waits behind a huge picture."""


class Budget:
    def __init__(self) -> None:
        self._taken = 0
        self._changed = threading.Condition()
        # Held by whoever is next, so that a stream of smaller pictures cannot keep a large one out.
        self._next_in_line = threading.Lock()

    @contextmanager
    def share(self, cost: int, limit: int) -> Iterator[None]:
        """Waits until `cost` fits within `limit`, or nothing else is being decoded."""
        if cost <= _NEGLIGIBLE_BYTES:
            yield
            return
        with self._next_in_line, self._changed:
            self._changed.wait_for(lambda: not self._taken or self._taken + cost <= limit)
            self._taken += cost
        try:
            yield
        finally:
            with self._changed:
                self._taken -= cost
                self._changed.notify_all()
