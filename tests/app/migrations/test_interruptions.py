"""A kill or a full disk at any step of moving an old copy into its match loses nothing."""

import gc
import itertools
import shutil
from contextlib import suppress

import pytest

from storage.errors import StorageError
from tests.support.devices import Device
from tests.support.file_faults import FaultInjector, full_disk
from tests.support.paths import FIXTURES


class Killed(BaseException):
    """Nothing catches it, and no file operation works after it."""


def kill():
    raise Killed


@pytest.mark.parametrize("fail", [full_disk, kill])
async def test_a_failure_at_each_file_operation(fail, tmp_path, monkeypatch):
    def old_folder(name):
        return shutil.copytree(FIXTURES / "format-2" / "data", tmp_path / str(name))

    whole = Device(old_folder("whole"))
    expected = await whole.visible_state()
    assert len(await whole.scores()) == 5
    for nth in itertools.count(1):
        folder = old_folder(nth)
        with monkeypatch.context() as patch, suppress(StorageError, Killed):
            injector = FaultInjector(patch, nth, lasting=True, fail=fail)
            await Device(folder).library.check_files()
        # The lock goes with the killed library, as it would with its process.
        gc.collect()
        restarted = Device(folder)
        await restarted.library.check_files()
        assert await restarted.visible_state() == expected, f"operation {nth}"
        assert not await restarted.library.set_aside_files()
        if injector.count < nth:
            assert nth > 30
            return
