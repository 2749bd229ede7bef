"""The secrets in the links for guests, for the owner's phone and for this computer's browser."""

import hmac
import secrets
from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from companion.app.basics.stored import read
from storage.store import Tables

SHARING = "sharing.json"
Role = Literal["play", "watch"]
ROLES: tuple[Role, ...] = ("play", "watch")
# They grant nothing. `assets/served.js` and the refusal page tell the kinds of link apart by them,
# which they must also do for a link that has ended.
PHONE_PREFIX = "phone-"
WEB_PREFIX = "web-"
_SHORTEST_KEY = 16


def new_key(prefix: str = "") -> str:
    return prefix + secrets.token_urlsafe(16)


def same_key(kept: str, given: str) -> bool:
    return hmac.compare_digest(kept.encode("utf-8", "replace"), given.encode("utf-8", "replace"))


class Share(NamedTuple):
    # Empty while the guests wait for a match.
    match_id: str
    play: str
    watch: str

    @classmethod
    def of(cls, match_id: str) -> "Share":
        return cls(match_id, new_key(), new_key())

    def key(self, role: Role) -> str:
        return self.play if role == "play" else self.watch


@dataclass(frozen=True)
class Sharing:
    shares: tuple[Share, ...] = ()
    # Kept, so that links outlive a restart. 0 until one has been used.
    port: int = 0
    # The one that the host chose among the computer's addresses, if any.
    address: str = ""
    # The secrets that open the whole app, on the network and on this computer. Empty until made.
    phone: str = ""
    web: str = ""

    def admits_phone(self, key: str) -> bool:
        return bool(self.phone) and same_key(self.phone, key)

    def with_new_phone_key(self) -> "Sharing":
        return replace(self, phone=new_key(PHONE_PREFIX))

    def admit(self, key: str) -> tuple[Share, Role] | None:
        """The table that a guest's key leads to."""
        for share in self.shares:
            for role in ROLES:
                if same_key(share.key(role), key):
                    return share, role
        return None

    def holds(self, key: str) -> bool:
        """Whether it is a guest's key or the phone's."""
        return self.admits_phone(key) or self.admit(key) is not None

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
        server = {"port": self.port, "address": self.address, "phone": self.phone, "web": self.web}
        return {"shares": [share._asdict() for share in self.shares], "server": [server]}


def read_sharing(tables: Tables) -> Sharing:
    sharing = read(Sharing, {**tables["server"][0], "shares": tables["shares"]})
    keys = [share.key(role) for share in sharing.shares for role in ROLES]
    owners = (sharing.phone, PHONE_PREFIX), (sharing.web, WEB_PREFIX)
    keys += [key.removeprefix(prefix) for key, prefix in owners if key]
    if any(len(key) < _SHORTEST_KEY for key in keys):
        raise ValueError("key")
    return replace(sharing, port=sharing.port % 2**16)
