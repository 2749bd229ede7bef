"""Limits on what is imported, all far above real use."""

MOST_MATCHES = 100_000
MOST_UNPACKED = 2**30
# A JSON file is parsed whole, so its limits are what bound the memory.
LARGEST_JSON = 128 * 2**20
MOST_JSON_VALUES = 8_000_000
# A backup's record also carries the match's undo history.
LARGEST_BACKUP_RECORD = 16 * 2**20
LONGEST_NOTE = 10_000
