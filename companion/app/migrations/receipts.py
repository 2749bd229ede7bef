"""Keeps an import possible to take back when a copy that it added moves into its match's file."""

import zlib

from storage.store import Store, Transaction


async def follow_merged_copy(
    store: Store, transaction: Transaction, copy_file: str, match_file: str
) -> None:
    """Call it once the transaction holds the merged match."""
    files = copy_file, match_file
    as_left = [zlib.crc32(await store.backend.read(file) or b"") for file in files]
    for name in await store.backend.names("imports"):
        rows = await transaction.read_or_set_aside(name, lambda tables: tables["changes"]) or []
        changes = {row.get("file"): dict(row) for row in rows}
        copy, match = (changes.get(file, {}) for file in files)
        if [copy.get("after"), match.get("after")] == as_left and copy["before"] is None:
            match["after"] = transaction.checksums.get(match_file, match["after"])
            del changes[copy_file]
            transaction.put(name, {"changes": [*changes.values()]})
