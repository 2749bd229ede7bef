import pytest

from companion.app.library.data_folder import open_library
from tests.support.stored_matches import create_match


@pytest.mark.parametrize(
    "left", [b"", b'{"players.json": "ab', b"\0" * 40, b"\xff", b"null", b"[]", b'{"a": []}']
)
async def test_a_folder_with_a_damaged_rollback_list_opens(left, library, folder):
    journal = await create_match(library, "stray-cat", ["Aki", "Ben"])
    (folder / ".staging/rollback.json").write_bytes(left)
    (folder / ".staging/copy.tmp").write_bytes(b"an older file")
    restarted = open_library(folder)
    assert await restarted.running_ids() == [journal.id]
    assert list((folder / ".staging").iterdir()) == []
    assert (folder / "damaged/copy.tmp").read_bytes() == b"an older file"
