"""The pads that come with the app: `builtin/<id>.toml`."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from companion.core.fields import Field
from companion.core.label import Label, read_label
from companion.core.names import LONGEST_TITLE
from companion.games.pads.pad import Pad

FOLDER = Path(__file__).parent / "builtin"
# Lets a screen list games without parsing their pads. `scripts/list_pads.py` writes it.
TITLE_LIST = FOLDER / "titles.json"


class Listing(NamedTuple):
    title: Label
    spellings: tuple[str, ...]
    seats: range


@cache
def builtin_pad(pad_id: str) -> Pad:
    """For an id in `listings`."""
    from companion.games.pads.reader import read_pad_file

    return read_pad_file(_contents(FOLDER / f"{pad_id}.toml"))


@cache
def listings() -> dict[str, Listing]:
    """By id. A pad that is not on the list yet is read, so that adding its file is enough."""
    rows = json.loads(_contents(TITLE_LIST))
    if FOLDER.is_dir():
        rows = {each: rows.get(each) or title_row(each) for each in pad_files()}
    return {
        pad_id: Listing(
            read_label(Field("title", title), LONGEST_TITLE),
            tuple(spellings),
            range(fewest, most + 1),
        )
        for pad_id, (title, (fewest, most), *spellings) in rows.items()
    }


def as_asked_today(pad: Pad) -> Pad:
    """A match's copy of a built-in pad, with the present pad's rules for what may be entered.

    Copies from before rows had `optional` lack those rules. No total depends on them.
    """
    if pad.id not in listings() or (pad.row and None not in (row.optional for row in pad.row)):
        return pad
    today = builtin_pad(pad.id)
    optional = {row.key: row.optional for row in today.row}
    if today.kind != pad.kind or any(row.key not in optional for row in pad.row):
        return pad
    asked = tuple(replace(row, optional=optional[row.key]) for row in pad.row)
    return replace(pad, row=asked, any_order=today.any_order, min=today.min)


def pad_files() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("[!.]*.toml"))


def title_row(pad_id: str) -> list[Any]:
    pad = builtin_pad(pad_id)
    return [pad.title.to_json(), [*pad.players], *pad.spellings]


def title_list() -> bytes:
    """What `TITLE_LIST` should hold."""
    rows = (
        f'  "{each}": {json.dumps(title_row(each), ensure_ascii=False)}' for each in pad_files()
    )
    return ("{\n" + ",\n".join(rows) + "\n}\n").encode()


def _contents(path: Path) -> bytes:
    # Unlike `open`, the module's loader also reads from the offline app's zip.
    spec: Any = __spec__
    return bytes(spec.loader.get_data(str(path)))
