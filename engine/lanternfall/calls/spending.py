"""What has been asked of models since the engine started, across changes of storyteller."""

from typing import TYPE_CHECKING

from lanternfall.providers.calls import Exchange, Usage

if TYPE_CHECKING:
    from lanternfall.providers.client import Client

_KEPT = 40


class Spending:
    def __init__(self) -> None:
        self.client: Client | None = None
        self._earlier: Usage | None = None
        self._exchanges: list[tuple[int, Exchange]] = []

    @property
    def usage(self) -> Usage:
        return (self._earlier or Usage()) + (self.client.usage if self.client else Usage())

    def exchanges(self) -> list[tuple[int, Exchange]]:
        """List the latest requests, oldest first, each with a number that no other has had."""
        first = self._exchanges[-1][0] + 1 if self._exchanges else 1
        taken = self.client.take_exchanges() if self.client else []
        self._exchanges = [*self._exchanges, *enumerate(taken, first)][-_KEPT:]
        return self._exchanges

    def forget_exchanges(self) -> None:
        self.exchanges()
        self._exchanges = []

    def switch_to(self, client: "Client | None") -> None:
        self.exchanges()
        self._earlier, self.client = self.usage, client
