"""A player's name while it is being typed. It is saved on the way, so a reload loses nothing."""

from collections.abc import Callable

from companion.app.library.library import Library
from companion.app.players.roster import Player, Roster
from companion.core.refusal import Code, Refusal


class NameDraft:
    roster: Roster
    player: Player

    def __init__(self, library: Library, player_id: str) -> None:
        self._library, self._id = library, player_id
        # The player as they were before this typing began.
        self._before: Player | None = None
        # What was typed when the name was last read or saved.
        self.saved = ""

    async def load(self, typed: Callable[[], str]) -> str | None:
        """Returns the name to put in the field, unless it holds typing that is not yet saved."""
        self.roster = await self._library.roster.read()
        if (player := self.roster.find(self._id)) is None:
            raise Refusal(Code.NO_SUCH_PLAYER)
        self.player = player
        if self._before and self._before.id == player.id and typed() != self.saved:
            return None
        self._before, self.saved = player, player.name
        return player.name

    async def save_changes(self, typed: str) -> None:
        if typed != self.saved:
            await self.save(typed)

    async def save(self, typed: str) -> None:
        """Saves the name. If it is refused, the name from before the typing comes back."""
        try:
            await self._store(typed)
        except Refusal:
            if self._before:
                await self._store(self._before.name)
            raise

    async def _store(self, name: str) -> None:
        player_id = self.player.id
        self.roster = await self._library.roster.change(lambda r: r.renaming(player_id, name))
        self.player, self.saved = self.roster.find(player_id) or self.player, name
