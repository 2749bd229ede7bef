"""What the user says about an import, mostly about its logs."""

from dataclasses import dataclass, field


@dataclass
class Answers:
    # Both hold answers as `logs/questions.py` describes them. The second is by a sheet's name.
    everywhere: dict[str, str] = field(default_factory=dict)
    sheets: dict[str, dict[str, str]] = field(default_factory=dict)
    # The titles of games in which the lowest score wins.
    lowest_wins_in: list[str] = field(default_factory=list)
    # By a `Newcomer`'s key, the id of the player who is meant; empty for a new one.
    players: dict[str, str] = field(default_factory=dict)
    # Whether matches that were deleted for good come back, from any kind of file.
    brings_back_erased: bool = False

    def give(self, sheet: str, key: str, answer: str) -> None:
        self.sheets.setdefault(sheet, {})[key] = answer
