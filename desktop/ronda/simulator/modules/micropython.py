"""`micropython`."""

__all__ = ["const"]


def const(value: object) -> object:
    return value
