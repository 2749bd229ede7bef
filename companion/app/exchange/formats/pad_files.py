"""A pad as a file: writing one, and telling one from other files."""

import re
from contextlib import suppress

import tomli_w

from companion.app.catalogue.own_pads import stored_form
from companion.core.json_text import decode_text
from companion.core.refusal import BadInput
from companion.games.pads.pad import FORMAT, Pad
from companion.games.pads.reader import LARGEST_FILE

_LONGEST_STEM = 40
_LINE_OF_A_PAD = re.compile(r"""(?im)^[ \t]*(["']?(format|kind|title)["']?[ \t]*=|\[\[row\]\])""")


def pad_file(pad: Pad) -> bytes:
    return tomli_w.dumps(stored_form(pad)).encode()


def pad_file_name(title: str) -> str:
    """Only the title's letters and digits, which every system allows."""
    words = re.findall(r"[^\W_]+", title.lower()[:_LONGEST_STEM])
    return "-".join([FORMAT, *words]) + ".toml"


def is_toml_pad(name: str, data: bytes) -> bool:
    """A pad too broken to be recognised still gets TOML's message, if its name ends so."""
    if len(data) <= 2 * LARGEST_FILE:
        with suppress(BadInput):
            text = decode_text(data).replace("\r", "\n")
            if text.lstrip().startswith("{"):
                return False
            if _LINE_OF_A_PAD.search(text):
                return True
    return name.lower().endswith(".toml")
