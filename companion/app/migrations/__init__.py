"""Turns what earlier releases stored into the present format, as it is read.

The rest of the app sees only the present format. A file is rewritten only when it changes.
"""

from collections.abc import Mapping
from typing import Any

from storage.store import FORMAT, Tables


def present_tables(tables: Tables) -> Tables:
    """For a file of a data folder. Tables that name no format are of the present one."""
    version = tables["format"][0]["version"] if "format" in tables.keys() else FORMAT  # noqa: SIM118
    return tables if version >= FORMAT else _present(tables)


def present_manifest(version: int, manifest: Mapping[str, Any]) -> Mapping[str, Any]:
    return manifest if version >= FORMAT else _present(manifest)


def _present(tables: Mapping[str, Any]) -> dict[str, Any]:
    # Imported here, as a phone with nothing old on it starts without them.
    from companion.app.migrations import documents, matches

    present = {name: tables[name] for name in tables if name != "format"}
    if "match" in present:
        return matches.present_match(present)
    return documents.present_documents(present)
