from tests.support.samples import Illegal, Samples


def free_entries(rng, seat_count):
    return [
        {"type": "adjust", "scores": [rng.randrange(8) for _ in range(seat_count)]},
        {"type": "adjust", "food": [rng.randrange(4) for _ in range(6)]},
        {"type": "adjust", "cat": rng.randrange(6), "fixed": ["cat"], "missed": True},
        {
            "type": "catch",
            "seats": rng.sample(range(seat_count), rng.randint(1, seat_count)),
            "food": rng.randrange(5),
        },
    ]


def score_typed(totals, typed, state, label):
    """`typed` has the Holds' owners in the order tapped, and the label is the food's."""
    owners, food = [seat for seat, value in typed.items() if value], int(label.split()[0])
    return tuple(
        total + (seat in owners) + food * (seat == owners[0]) for seat, total in enumerate(totals)
    )


LAND, HOLD = {"type": "land", "place": 0}, {"type": "hold", "seat": 0}
CATCH = {"type": "catch", "seats": [1]}

SAMPLES = Samples(
    setups=[{}, {"first": 1, "cat": 4}],
    free_entries=free_entries,
    illegal=[
        Illegal(2, [{"type": "land", "place": 1}], "out-of-reach"),
        Illegal(2, [LAND, HOLD, HOLD], "hold-twice"),
        Illegal(2, [{"type": "catch", "seats": [0, 1, 0]}], "hold-twice"),
        Illegal(2, [CATCH, LAND], "wrong-phase"),
        Illegal(2, [LAND, CATCH], "wrong-phase"),
    ],
    walk_views=({}, {"catches": 1}),
    score_typed=score_typed,
)
