"""Breaking a JSON value, for fuzzing its reader."""

ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 7, 2**70, 0.5, 1e308, float("nan"), float("inf")),
    *(
        "",
        " ",
        "x",
        "7",
        "\ud800",
        "\0",
        "{0}",
        "../x",
        "é" * 500,
        "0001-01-01",
        "9999-12-31T23:59:59",
    ),
    *([], [[]], [None], [0, 0], ["x", "y"], {}, {"type": "end"}, {"1": {}}),
]


def mutated(value, rng):
    """With one part, at any depth, replaced, removed or repeated."""
    if not (isinstance(value, dict | list) and value) or rng.random() < 0.04:
        return rng.choice(ODD_VALUES)
    copy = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if (chance := rng.random()) < 0.08:
        del copy[key]
    elif chance < 0.12 and isinstance(copy, list):
        copy.append(copy[key])
    else:
        copy[key] = mutated(value[key], rng)
    return copy
