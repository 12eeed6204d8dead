"""`hashlib`: on the board it has `new` alone, and no `hexdigest`."""

import hashlib

__all__ = ["new"]


class Hash:
    def __init__(self, name: str) -> None:
        inner = hashlib.new(name)
        self.update, self.digest, self.digest_size = inner.update, inner.digest, inner.digest_size


def new(name: str, data: bytes = b"") -> Hash:
    if name not in ("sha1", "sha256"):
        raise ValueError("Unsupported hash algorithm")
    made = Hash(name)
    made.update(data)
    return made
