"""How often each address may connect."""

from net import limits

COST_MS = 1000 // limits.CONNECTIONS_A_SECOND
MOST_OWED_MS = limits.BURST * COST_MS


class Allowance:
    """Each connection puts its address in debt, and time pays the debt off."""

    def __init__(self) -> None:
        self._owed: "dict[str, int]" = {}
        self._paid_ms = 0  # It is taken off at the next connection, so a tick allocates nothing.

    def tick(self, elapsed_ms: int) -> None:
        self._paid_ms = min(self._paid_ms + elapsed_ms, MOST_OWED_MS)

    def admits(self, address: str) -> bool:
        """A refused attempt costs too, so a flood gets nothing until it slows down."""
        return self._charge(address, COST_MS) <= MOST_OWED_MS

    def use_up(self, address: str) -> None:
        """Take away what is left of that address's burst."""
        self._charge(address, MOST_OWED_MS)

    def _charge(self, address: str, cost_ms: int) -> int:
        paid = self._paid_ms
        self._paid_ms = 0
        self._owed = {who: owed - paid for who, owed in self._owed.items() if owed > paid}
        owed = self._owed.get(address, 0) + cost_ms
        if address in self._owed or len(self._owed) < limits.ADDRESSES:
            self._owed[address] = min(owed, MOST_OWED_MS)
        return owed
