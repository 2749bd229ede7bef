from tests.support.samples import Illegal, Samples


def free_entries(rng, seat_count):
    return [
        {"type": "tally", "left": [rng.randrange(1, 6) for _ in range(seat_count)]},
        {"type": "adjust", "scores": [rng.randrange(20) for _ in range(seat_count)]},
        {"type": "adjust", "scores": [0] * seat_count, "fixed": ["scores.1"]},
    ]


def score_typed(totals, typed, state, label):
    if not typed and label != "Score the round":
        return None
    # Those who dropped out already hold this round's chips.
    held = state.opening_scores if state.out else totals
    left = [int(typed.get(seat, state.left[seat])) for seat in range(len(totals))]
    return tuple(h + n if n else max(h - 2, 0) for h, n in zip(held, left, strict=True))


CARD = {"type": "play", "row": 0, "col": 0, "colour": "red"}

SAMPLES = Samples(
    setups=[{}, {"first": 1, "eight": "blue"}],
    free_entries=free_entries,
    illegal=[
        Illegal(2, [CARD | {"seat": 0}, CARD | {"seat": 1}], "spot-taken"),
        Illegal(3, [{"type": "tally", "left": [13, 0, 0]}], "bad-tally"),
    ],
    score_typed=score_typed,
)
