"""Limits on what is imported, all far above real use."""

import os
import sys
from typing import NamedTuple

from companion.core.refusal import BadInput, Code

MOST_MATCHES = 100_000
# Leaves room for folders, the index, and the `._name` file that macOS adds for each file.
MOST_FILES = 2 * MOST_MATCHES + 10_000
MOST_UNPACKED = 2**30
# A JSON file is parsed whole, so its limits are what bound the memory.
LARGEST_JSON = 128 * 2**20
MOST_JSON_VALUES = 8_000_000
LONGEST_NOTE = 10_000
# Of a spreadsheet. The rows are of all its sheets together.
MOST_ROWS = 500_000
MOST_COLUMNS = 256
MOST_SHEETS = 100
# Different ones in one log.
MOST_NAMES = 10_000
# The `quantity` of a BoardGameGeek play.
MOST_REPEATS = 100


class Limits(NamedTuple):
    """Those that depend on how much memory the device has."""

    # Of a JSON file, and of a workbook once it is unpacked.
    file_bytes: int
    json_values: int
    # Of a CSV or XML file.
    log_bytes: int
    cells: int


COMPUTER = Limits(LARGEST_JSON, MOST_JSON_VALUES, 32 * 2**20, 3_000_000)
# A BG Stats file takes about 200 bytes of memory a value, with its matches held until they are
# saved. These keep an import under 300 MB.
PHONE = Limits(16 * 2**20, 1_000_000, 8 * 2**20, 750_000)


def device_limits() -> Limits:
    """The offline app has a phone's limits wherever it runs."""
    platforms = {sys.platform, os.environ.get("FLET_PLATFORM")}
    return PHONE if platforms & {"emscripten", "android", "ios"} else COMPUTER


def check_size(size: int, *, is_log: bool = False) -> None:
    here, at_most = (
        limits.log_bytes if is_log else limits.file_bytes for limits in (device_limits(), COMPUTER)
    )
    if size > at_most:
        raise BadInput(Code.TOO_LARGE, "bytes", megabytes=at_most // 2**20)
    if size > here:
        raise BadInput(Code.TOO_LARGE, "for-a-phone")


def check_values(json_text: str) -> None:
    values = count_values(json_text)
    if values > MOST_JSON_VALUES:
        raise BadInput(Code.TOO_LARGE, "values", most=MOST_JSON_VALUES)
    if values > device_limits().json_values:
        raise BadInput(Code.TOO_LARGE, "for-a-phone")


def count_values(json_text: str) -> int:
    """An upper bound on the number of values in the JSON, found without parsing it."""
    return sum(map(json_text.count, ",[{"))


def can_be_imported(json_text: str) -> bool:
    return len(json_text.encode("utf-8", "replace")) <= LARGEST_JSON and (
        count_values(json_text) <= MOST_JSON_VALUES
    )
