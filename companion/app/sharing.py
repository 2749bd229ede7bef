"""The secrets in the links to shared tables, and in the link for the owner's phone."""

import hmac
import secrets
from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from companion.app.type_checks import expect
from storage.store import Tables

SHARING = "sharing.json"
Role = Literal["play", "watch"]
ROLES: tuple[Role, ...] = ("play", "watch")
# It grants nothing. `assets/served.js` and the refusal page choose their words by it, which they
# must also do for a link that has ended.
PHONE_PREFIX = "phone-"
_SHORTEST_KEY = 16


class Share(NamedTuple):
    # Empty while the guests wait for a match.
    match_id: str
    play: str
    watch: str

    @classmethod
    def of(cls, match_id: str) -> "Share":
        return cls(match_id, secrets.token_urlsafe(16), secrets.token_urlsafe(16))

    def key(self, role: Role) -> str:
        return self.play if role == "play" else self.watch


@dataclass(frozen=True)
class Sharing:
    shares: tuple[Share, ...] = ()
    # Kept, so that links outlive a restart. 0 until one has been used.
    port: int = 0
    # The one that the host chose among the computer's addresses, if any.
    address: str = ""
    # The secret that opens the whole app, if there is one.
    phone: str = ""

    def admits_phone(self, key: str) -> bool:
        return bool(self.phone) and _same_key(self.phone, key)

    def with_new_phone_key(self) -> "Sharing":
        return replace(self, phone=PHONE_PREFIX + secrets.token_urlsafe(16))

    def admit(self, key: str) -> tuple[Share, Role] | None:
        """The table that a guest's key leads to."""
        for share in self.shares:
            for role in ROLES:
                if _same_key(share.key(role), key):
                    return share, role
        return None

    def of(self, match_id: str) -> Share | None:
        return next((share for share in self.shares if share.match_id == match_id), None)

    def opening(self, match_id: str) -> "Sharing":
        """Shares the match, and moves it to the end of `shares`, which is the most recent."""
        share = self.of(match_id) or Share.of(match_id)
        return replace(self, shares=(*(s for s in self.shares if s != share), share))

    def keeping(self, match_ids: Container[str]) -> "Sharing":
        return replace(self, shares=tuple(s for s in self.shares if s.match_id in match_ids))

    def closing(self, match_id: str) -> "Sharing":
        return replace(self, shares=tuple(s for s in self.shares if s.match_id != match_id))

    def renewing(self, match_id: str) -> "Sharing":
        return self.closing(match_id).opening(match_id)

    def moving(self, old: str, new: str) -> "Sharing":
        moved = (s._replace(match_id=new) if s.match_id == old else s for s in self.shares)
        return replace(self, shares=tuple(moved))

    def to_tables(self) -> Tables:
        return {
            "shares": [share._asdict() for share in self.shares],
            "server": [{"port": self.port, "address": self.address, "phone": self.phone}],
        }


def _same_key(kept: str, given: str) -> bool:
    return hmac.compare_digest(kept.encode("utf-8", "replace"), given.encode("utf-8", "replace"))


def read_sharing(tables: Tables) -> Sharing:
    shares = tuple(
        Share(*(expect(str, row[key]) for key in Share._fields)) for row in tables["shares"]
    )
    if any(len(share.key(role)) < _SHORTEST_KEY for share in shares for role in ROLES):
        raise ValueError("key")
    server = tables["server"][0]
    port, address = expect(int, server["port"]), expect(str, server.get("address", ""))
    phone = expect(str, server.get("phone", ""))
    if phone and len(phone.removeprefix(PHONE_PREFIX)) < _SHORTEST_KEY:
        raise ValueError("phone")
    return Sharing(shares, port % 2**16, address, phone)
