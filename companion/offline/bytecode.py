"""Runs in the browser's Python: turns the archive that it started from into bytecode."""

import importlib.util
import io
import marshal
import sys
import zipfile

# The flag of a hash-based .pyc that is used without looking for its source (PEP 552).
_UNCHECKED = (1).to_bytes(4, "little")


def compiled_archive() -> bytes:
    source = next(path for path in sys.path if path.endswith(".zip"))
    result = io.BytesIO()
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(result, "w") as target:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                code = compile(data, f"{source}/{name}", "exec", dont_inherit=True)
                header = importlib.util.MAGIC_NUMBER + _UNCHECKED + importlib.util.source_hash(data)
                target.writestr(name + "c", header + marshal.dumps(code))
            else:
                target.writestr(name, data)
    return result.getvalue()
