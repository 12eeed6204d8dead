"""The one error that a command shows to its user without a traceback."""


class RondaError(Exception):
    """Something the user can put right. The message says what, and the exit status is 2."""
