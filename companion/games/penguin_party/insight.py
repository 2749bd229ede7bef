"""What anyone could work out from the cards on the table. It claims only what is certain."""

from typing import NamedTuple

from companion.games.penguin_party.pyramid import COLOURS, Pyramid, Spot


class Insight(NamedTuple):
    # Cards of each colour, in the order of `COLOURS`, that are not on the table.
    unseen: tuple[int, ...]
    # Colours with cards left that can never be played this round.
    cut_off: tuple[str, ...]
    # Empty spots, over the bottom row so far, that can never be filled.
    dead: tuple[Spot, ...]


def insight(pyramid: Pyramid) -> Insight:
    left = {colour for colour, count in pyramid.unseen.items() if count > 0}
    # For each spot, every colour that it has or might come to have.
    possible = {spot: {colour} for spot, colour in pyramid.cards}
    empty = []
    for row in range(1, len(pyramid.bottom)):
        for spot in (Spot(row, col) for col in pyramid.bottom[:-row]):
            if spot not in possible:
                supports = possible[Spot(row - 1, spot.col)], possible[Spot(row - 1, spot.col + 1)]
                possible[spot] = (supports[0] | supports[1]) & left if all(supports) else set()
                empty.append(spot)
    playable = left if pyramid.bottom_has_room else {c for spot in empty for c in possible[spot]}
    return Insight(
        tuple(pyramid.unseen[colour] for colour in COLOURS),
        tuple(colour for colour in COLOURS if colour in left - playable),
        tuple(spot for spot in empty if not possible[spot]),
    )
