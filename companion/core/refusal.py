"""Why something was not accepted, as a code and the facts to explain it with."""

from typing import Any


class Refusal(Exception):
    """`code` is stable and public; `reason` picks one of that code's sentences."""

    def __init__(self, code: str, reason: str = "", /, **facts: Any) -> None:
        super().__init__(code, reason, facts)
        self.code = code
        self.reason = reason
        self.facts = facts
        # Filled in by whoever knows them: the entry's position, and the match it was in.
        self.entry: int | None = None
        self.game = ""
        self.names: tuple[str, ...] = ()


class BadInput(Refusal):
    """The text, file or field cannot be read."""


class IllegalEntry(Refusal):
    """A well-formed entry that the rules do not allow now."""
