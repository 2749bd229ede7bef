"""Runs the named benchmarks, or all of them."""

import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

NAMES = (
    "moves",
    "sheets",
    "scale",
    "night",
    "imports",
    "start",
    "phone",
    "engines",
    "memory",
    "tables",
)


def main(names):
    if not set(names) <= set(NAMES):
        sys.exit(f"Choose from: {', '.join(NAMES)}")
    if len(names) == 1:
        with tempfile.TemporaryDirectory() as scratch:
            import_module(f"benchmarks.{names[0]}").run(Path(scratch))
        return
    # A process each, since what one benchmark leaves in memory slows the next.
    for name in names:
        subprocess.run([sys.executable, "-m", "benchmarks", name], check=True)


main(sys.argv[1:] or NAMES)
