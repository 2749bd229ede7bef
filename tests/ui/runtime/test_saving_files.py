import errno
import os

import flet as ft
import pytest

from companion.core.refusal import Refusal
from companion.ui.runtime.files import Saved
from tests.support.window import Window


async def native_window(router, platform, **answers):
    window = await Window.open(router, "/settings", answers=answers)
    window.client.session.apply_page_patch({"web": False, "platform": platform})
    return window


async def test_a_desktop_never_writes_over_an_older_backup(router, tmp_path, monkeypatch):
    chosen = tmp_path / "backups"
    chosen.mkdir()
    window = await native_window(router, "linux", get_directory_path=str(chosen))
    save = window.shell.device.files.save
    assert await save("a.zip", b"old") == Saved("a.zip")
    assert await save("a.zip", b"new") == Saved("a (2).zip")

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="cannot-write"):
        await save("a.zip", b"newest")
    assert {path.name: path.read_bytes() for path in chosen.iterdir()} == {
        "a.zip": b"old",
        "a (2).zip": b"new",
    }
    assert "save_file" not in dict(window.client.calls)


async def test_a_cancelled_save_is_no_backup(router):
    window = await native_window(router, "linux")
    assert await window.shell.device.files.save("a.zip", b"data") is None


async def test_an_ipad_is_told_where_the_share_sheet_comes_from(router):
    window = await native_window(router, "ios", share_files={"status": "success", "raw": ""})
    await window.shell.device.files.share("a.png", b"data", "image/png")
    assert dict(window.client.calls)["share_files"]["share_position_origin"] == {"x": 195, "y": 422}


async def test_a_slow_pick_is_waited_for(router):
    picking = (await Window.open(router, "/settings")).shell.device.files.picking()
    assert isinstance(picking, ft.PickFiles)
    assert not picking.cancel_upload_on_window_blur
