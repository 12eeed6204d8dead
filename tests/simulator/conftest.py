from support.sketch import sketch

__all__ = ["sketch"]
