"""For finding out what a change would do."""

from storage.store import Store, Transaction


class _Batch(dict[str, bytes | None]):
    def put(self, name: str, data: bytes | None) -> None:
        self[name] = data

    def pending(self, name: str) -> bytes | None:
        return self.get(name)


def unsaved_transaction(store: Store) -> Transaction:
    """One that is never committed."""
    return Transaction(store.backend, _Batch())
