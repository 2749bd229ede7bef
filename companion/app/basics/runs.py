"""Numbers the edits that are made in this process.

A run is a random id that is kept only in memory, and goes on only from its own last edit. So a
copied folder, a restored backup or an import that was taken back never reuses a number.
"""

import secrets

from companion.app.basics.versions import Seen, joined

_last_counts: dict[str, int] = {}


def after_edit(*earlier: Seen) -> Seen:
    """What an edit has seen that is made on top of these versions."""
    seen = joined(*earlier)
    run = next((run for run, count in seen.items() if _last_counts.get(run) == count), None)
    run = run or secrets.token_urlsafe(6)
    _last_counts[run] = seen.get(run, 0) + 1
    return joined(seen, {run: _last_counts[run]})
