"""Makes file operations fail."""

import errno
import os
import pathlib

OPERATIONS = [
    (os, "fsync"),
    (os, "listdir"),
    (os, "open"),
    *((pathlib.Path, name) for name in ("open", "replace", "unlink", "mkdir")),
]


def full_disk():
    raise OSError(errno.ENOSPC, "injected")


class FaultInjector:
    """Calls `fail` at the nth file operation, and with `lasting` at every one after it."""

    def __init__(self, patch, nth, lasting, fail=full_disk):
        self.count, self._fail = 0, fail
        self._fails = lambda: self.count == nth or (lasting and self.count > nth)
        for owner, name in OPERATIONS:
            patch.setattr(owner, name, self._wrapped(getattr(owner, name)))

    def _wrapped(self, operation):
        def attempt(*arguments, **options):
            self.count += 1
            if self._fails():
                self._fail()
            return operation(*arguments, **options)

        return attempt
