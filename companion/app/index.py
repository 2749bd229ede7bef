"""The index: summaries by month, and the list of running matches. It can always be rebuilt."""

from collections.abc import Iterable

from companion.app import clock
from companion.app.shapes import expect
from companion.app.summary import Summary, read_summary
from storage.store import Store, Tables, Transaction

INDEX = "index"
RUNNING = "running.json"


def month_file(started: str) -> str:
    return f"{INDEX}/{clock.night_of(started):%Y-%m}.json"


def read_month(tables: Tables) -> list[Summary]:
    return [read_summary(row) for row in tables["summaries"]]


def read_running(tables: Tables) -> dict[str, str]:
    return {expect(str, row["id"]): expect(str, row["started"]) for row in tables["running"]}


class IndexEdit:
    """Gathers changes within a transaction, so that each file is written once."""

    def __init__(self, store: Store, transaction: Transaction) -> None:
        self._store = store
        self._transaction = transaction
        self._months: dict[str, dict[str, Summary]] = {}
        self._running: dict[str, str] | None = None

    async def start_afresh(self) -> None:
        self._months = {name: {} for name in await self._store.shelf.names(INDEX)}
        self._running = {}

    async def put(self, summary: Summary) -> None:
        (await self._month(summary.started))[summary.id] = summary
        running = await self._running_matches()
        if summary.status == "running":
            running[summary.id] = summary.started
        else:
            running.pop(summary.id, None)

    async def remove(self, match_id: str, started: str) -> None:
        (await self._month(started)).pop(match_id, None)
        (await self._running_matches()).pop(match_id, None)

    def write(self) -> None:
        for name, summaries in self._months.items():
            if summaries:
                rows = map(Summary.to_row, oldest_first(summaries.values()))
                self._transaction.put(name, {"summaries": rows})
            else:
                self._transaction.remove(name)
        if self._running is not None:
            running = sorted(self._running.items(), key=lambda item: item[1])
            self._transaction.put(
                RUNNING, {"running": ({"id": i, "started": s} for i, s in running)}
            )

    async def _month(self, started: str) -> dict[str, Summary]:
        name = month_file(started)
        if name not in self._months:
            self._months[name] = {s.id: s for s in await self._store.read(name, read_month) or []}
        return self._months[name]

    async def _running_matches(self) -> dict[str, str]:
        if self._running is None:
            self._running = await self._store.read(RUNNING, read_running) or {}
        return self._running


def oldest_first(summaries: Iterable[Summary]) -> list[Summary]:
    # The sort is stable, so matches begun in the same second keep the order they were filed in.
    return sorted(summaries, key=lambda summary: summary.started[:19])


def is_index_file(name: str) -> bool:
    return name == RUNNING or name.startswith(f"{INDEX}/")
