import sys
import tempfile
from importlib import import_module
from pathlib import Path

NAMES = ("moves", "sheets", "scale", "imports", "start", "phone", "engines", "memory", "tables")

for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"Choose from: {', '.join(NAMES)}")
    with tempfile.TemporaryDirectory() as scratch:
        import_module(f"benchmarks.{name}").run(Path(scratch))
