"""The ways in which running firmware is stopped. No `except Exception` catches them."""


class Reset(BaseException):
    """The chip restarts. `reason` is a name in `microcontroller.ResetReason`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class PowerCut(Reset):
    """The power fails and comes back."""

    def __init__(self) -> None:
        super().__init__("POWER_ON")


class Shutdown(BaseException):
    """The simulator is closing."""


class DeepSleepRequest(BaseException):
    """code.py ends, and the board sleeps until an alarm."""


class ReloadException(BaseException):
    """code.py ends and runs again."""


class EndlessLoop(BaseException):
    """The firmware has run for seconds of the computer's time without letting any time pass."""
