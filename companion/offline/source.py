"""Reads a module's source for the archive: what it imports, and its code without the prose."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

_STRING = "|".join(
    rf"{quote}(?:[^\\{quote[0]}]++|\\.|{quote[0]})*?{quote}" for quote in ('"""', "'''", '"', "'")
)
# Only lines that are all comment go: after code, a # could be in an f-string with nested quotes.
_COMMENT_LINES = re.compile(
    rf"(?P<lines>(?:^[ \t]*#[^\n]*\n)++)|{_STRING}|#[^\n]*".encode(), re.DOTALL | re.MULTILINE
)
_LEGAL = re.compile(rb"copyright|licen[cs]e", re.IGNORECASE)
_NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")
# For syntax that is newer than the Python that builds the site. It errs by finding too much.
_IMPORT = re.compile(rb"^\s*(?:from ([\w.]+) )?import (\([^)]*\)|.*)", re.MULTILINE)
_FLET_NAME = re.compile(rb"\b(?:ft|flet)\.(\w+)")


class Source(NamedTuple):
    code: bytes
    # Dotted names, which may be relative. `from a import b` gives "a.b", module or not.
    imports: frozenset[str]


@cache
def read_source(data: bytes) -> Source:
    """Drops comments and docstrings, but no legal notice. Lines keep their numbers."""
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = list(_statements(ast.parse(data).body, reached=True))
    except SyntaxError:
        return Source(data, frozenset(_imports_by_pattern(data)))
    lines = data.splitlines(keepends=True)
    imports: set[str] = set()
    for node, reached in reversed(statements):
        if isinstance(node, ast.Import) and reached:
            imports.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and reached:
            parent = "." * node.level + (f"{node.module}." if node.module else "")
            imports.update(parent + alias.name for alias in node.names)
        elif isinstance(node, ast.Expr) and _is_prose(node.value):
            _shorten(lines, node)
    code = _COMMENT_LINES.sub(_blanked, b"".join(lines))
    imports.update(f"flet.{name.decode()}" for name in _FLET_NAME.findall(code))
    return Source(code, frozenset(imports))


def _statements(
    body: list[ast.AST] | list[ast.stmt], reached: bool
) -> Iterator[tuple[ast.AST, bool]]:
    """In the order of the file, each with whether an import of the module can lead to it."""
    for node in body:
        yield node, reached
        skipped = isinstance(node, ast.If) and _is_never_true(node.test)
        yield from _statements(getattr(node, "body", []), reached and not skipped)
        for part in ("cases", "handlers", "orelse", "finalbody"):
            yield from _statements(getattr(node, part, []), reached)


def _is_never_true(test: ast.expr) -> bool:
    plain = isinstance(
        test.left if isinstance(test, ast.Compare) else test, ast.Name | ast.Attribute
    )
    return plain and ast.unparse(test) in _NEVER_TRUE


def _is_prose(value: ast.expr) -> bool:
    text = value.value if isinstance(value, ast.Constant) else None
    return isinstance(text, str) and not _LEGAL.search(text.encode(errors="replace"))


def _blanked(found: re.Match[bytes]) -> bytes:
    is_prose = found["lines"] and not _LEGAL.search(found[0])
    return b"\n" * found[0].count(b"\n") if is_prose else found[0]


def _shorten(lines: list[bytes], node: ast.Expr) -> None:
    """Not to nothing: a dataclass with no docstring spends time on writing its own."""
    assert node.end_lineno
    first, last = node.lineno - 1, node.end_lineno - 1
    short = b'"-"' if first == last else b'"""' + b"\n" * (last - first) + b'-"""'
    line = lines[first][: node.col_offset] + short + lines[last][node.end_col_offset :]
    lines[first : last + 1] = line.splitlines(keepends=True)


def _imports_by_pattern(data: bytes) -> Iterator[str]:
    for module, names in _IMPORT.findall(data):
        parent = module if module.endswith(b".") or not module else module + b"."
        yield from ((parent + name).decode() for name in re.findall(rb"[\w.]+", names))
