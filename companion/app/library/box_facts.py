"""The length and age of built-in games, as BoardGameGeek or their boxes state them."""

from dataclasses import replace

from companion.app.library.game_facts import GameFacts

# The fewest and the most minutes, and the age. A game for which no source was found is left out.
BOXES = {
    "6-nimmt": (45, 45, 8),
    "7-wonders": (30, 30, 10),
    "azul": (30, 45, 8),
    "carcassonne": (30, 45, 7),
    "cascadia": (30, 45, 10),
    "catan": (60, 120, 10),
    "codenames": (15, 15, 14),
    "kingdomino": (15, 20, 8),
    "love-letter": (20, 20, 10),
    "pandemic": (45, 45, 8),
    "penguin-party": (15, 15, 6),
    "skull-king": (30, 30, 8),
    "splendor": (30, 30, 10),
    "sushi-go": (15, 15, 8),
    "terraforming-mars": (120, 120, 12),
    "the-crew": (20, 20, 10),
    "ticket-to-ride": (30, 60, 8),
    "uno": (30, 30, 6),
    "wingspan": (40, 70, 10),
    "yahtzee": (30, 30, 6),
}


def with_box_facts(facts: GameFacts, key: str) -> GameFacts:
    """They fill only what `facts` do not know, and are never stored."""
    if key not in BOXES:
        return facts
    fewest, most, age = BOXES[key]
    if not (facts.min_minutes or facts.max_minutes):
        facts = replace(facts, min_minutes=fewest, max_minutes=most)
    return replace(facts, min_age=facts.min_age or age)
