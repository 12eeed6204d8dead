"""`os`: the read-only drive, settings.toml and entropy."""

import errno
from stat import S_IFDIR, S_IFREG
from typing import Any

from ronda.simulator.machine import Machine, current

__all__ = ["getcwd", "stat"]


def getcwd() -> str:
    return "/"


def stat(path: str) -> tuple[int, ...]:
    found = current().drive.locate(path)
    status = found.stat()
    mode, size = (S_IFDIR, 0) if found.is_dir() else (S_IFREG, status.st_size)
    changed = int(status.st_mtime) // 2 * 2  # FAT counts in steps of two seconds.
    return (mode, 0, 0, 0, 0, 0, size, changed, changed, changed)


def _refuse(*_: str) -> None:
    raise OSError(errno.EROFS, "Read-only filesystem")


def attributes(machine: Machine) -> dict[str, Any]:
    return dict.fromkeys(("mkdir", "remove", "rename", "rmdir"), _refuse) | {
        "getenv": machine.getenv,
        "listdir": machine.drive.listdir,
        "sep": "/",
        "urandom": machine.entropy,
    }
