"""The keys that let people in. They sit beside the records, so undo and exports pass them by."""

from secrets import compare_digest, token_urlsafe

from target20.campaign.store import Store

REFEREE = ""


def new_key() -> str:
    return token_urlsafe(24)


class Keys:
    """`spare` is a referee's key from before this campaign was opened, if there was one."""

    def __init__(self, store: Store | None, spare: str = "") -> None:
        self._store = store
        self._spare = spare

    def holders(self) -> dict[str, str]:
        """Each key that works, and whose it is."""
        holders = {self._spare: REFEREE} if self._spare else {}
        if self._store is None:
            return holders
        return holders | dict(self._store.sql("SELECT key, player FROM keys"))

    def holder(self, offered: str) -> str | None:
        for key, player in self.holders().items():
            if compare_digest(key.encode(), offered.encode()):
                return player
        return None

    def of(self, player: str) -> str:
        """This person's key, which is made when it is first asked for."""
        if self._store is None:
            return self._spare
        query = "SELECT key FROM keys WHERE player = ?"
        if not self._store.sql(query, player):
            self._store.sql("INSERT OR IGNORE INTO keys VALUES (?, ?)", player, new_key())
        return str(self._store.sql(query, player)[0][0])

    def renew(self, player: str) -> str:
        """Revoke this person's key, and give them another."""
        assert self._store
        self._store.sql("DELETE FROM keys WHERE player = ?", player)
        if player == REFEREE:
            self._spare = ""
        return self.of(player)
