"""The CIRCUITPY drive: read-only folders laid over each other. Like FAT, it ignores case."""

import errno
import os
import posixpath
from functools import lru_cache
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import IO, Any
from weakref import WeakSet, finalize

from ronda.firmware import FIRMWARE_FILES, FIRMWARE_FOLDERS, OWNER_ENTRIES, firmware_root
from ronda.flashing import origin
from ronda.flashing.libraries import library_file
from ronda.flashing.outdated import files_to_lay_over, is_outdated
from ronda.flashing.tree import write_tree

Listing = dict[str, list[Path]]  # By lower-case name: what each layer has, the top one last.


@lru_cache(maxsize=1024)
def _normal(path: str) -> str:
    return posixpath.normpath("/" + path.lstrip("/")).lower()


@lru_cache(maxsize=4096)  # Every boot lists the same folders, and a Path is slow to make.
def _child(folder: Path, name: str) -> Path:
    return folder / name


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


class Drive:
    # Tests lay this folder over the checkout, for a file that only a flash would write.
    flash_notes: Path | None = None

    def __init__(self, firmware: Path | None, overlay: Path | None) -> None:
        self._checkout = None if firmware else firmware_root()
        layers = (firmware or self._checkout, self._checkout and self.flash_notes, overlay)
        self._layers = [layer for layer in layers if layer]
        self._listings: dict[str, Listing] = {}
        self._opened: WeakSet[IO[Any]] = WeakSet()

    def remount(self) -> None:
        """Close what the firmware left open, and take in any files added since."""
        for file in list(self._opened):
            file.close()
        self._listings.clear()

    def require_sources(self) -> None:
        for layer in self._layers:
            if layer not in (self._checkout, self.flash_notes):
                origin.require_sources(layer)

    def find(self, path: str) -> Path | None:
        """A computer cannot run an .mpy, so the source that it came from stands in as its .py."""
        found = self._entry(path)
        if found is None and path.endswith(".py"):
            return self._source_behind(_normal(path).lstrip("/"))
        return found

    def locate(self, path: str) -> Path:
        found = self._entry(path)
        if found is None:
            raise _error(errno.ENOENT)
        return found

    def listdir(self, path: str = "") -> list[str]:
        if not self.locate(path).is_dir():
            raise _error(errno.ENOENT)
        return sorted(found[-1].name for found in self._listing(_normal(path)).values())

    def read(self, path: str) -> bytes:
        """A file's bytes, or none if there is no such file."""
        found = self._entry(path)
        return found.read_bytes() if found and found.is_file() else b""

    def open(self, path: str, mode: str = "r", encoding: str | None = None) -> IO[Any]:
        """The board's `open`. It accepts an encoding, and reads text as UTF-8 whatever it is."""
        if mode.strip("rbt"):
            raise _error(errno.EROFS)
        found = self.locate(path)
        try:
            file = found.open("rb") if "b" in mode else found.open(encoding="utf-8", newline="\n")
        except OSError:
            if found.is_dir():
                raise _error(errno.ENOENT) from None
            raise
        self._opened.add(file)
        return file

    def _entry(self, path: str) -> Path | None:
        folder, _, name = _normal(path).rpartition("/")
        found = self._listing(folder or "/").get(name) if name else self._layers
        return found[-1] if found else None

    def _source_behind(self, name: str) -> Path | None:
        compiled_name = name.removesuffix(".py") + ".mpy"
        compiled = self._entry(compiled_name)
        if compiled is None:
            return None
        source = origin.source_of(compiled_name, compiled.read_bytes())
        # An owner's copy of one of Adafruit's libraries is passed over for the installed one.
        if source is None and library_file(name) is None:
            raise origin.no_source(compiled)
        return source

    def _listing(self, folder: str) -> Listing:
        if folder not in self._listings:
            parent, name = posixpath.split(folder)
            listing: Listing = {}
            for source in self._listing(parent).get(name, ()) if name else self._layers:
                for entry in self._entries(source):
                    listing.setdefault(entry.lower(), []).append(_child(source, entry))
            self._listings[folder] = listing
        return self._listings[folder]

    def _entries(self, source: Path) -> list[str]:
        names = os.listdir(source) if source.is_dir() else []
        if source is self._checkout:
            shipped = (*FIRMWARE_FILES, *FIRMWARE_FOLDERS, *OWNER_ENTRIES)
            return [name for name in names if name in shipped]
        return [name for name in names if name != "__pycache__"]


class UpdatedDrive(Drive):
    """A drive whose overlay is from another version of Ronda. Only the owner's files are used."""

    def __init__(self, firmware: Path | None, outdated: Path) -> None:
        self._outdated = outdated
        self._copy = Path(mkdtemp(prefix="ronda-"))
        finalize(self, rmtree, self._copy, ignore_errors=True)
        super().__init__(firmware, self._copy)
        self.remount()

    def remount(self) -> None:
        super().remount()
        if self._outdated.is_dir():  # The board may have been unplugged.
            rmtree(self._copy)
            self._copy.mkdir()
            write_tree(self._copy, files_to_lay_over(self._outdated))


def mount(firmware: Path | None, overlay: Path | None) -> Drive:
    """Raises RondaError if Ronda's compiled files here are not from the source at hand."""
    if overlay and is_outdated(overlay):
        drive: Drive = UpdatedDrive(firmware, overlay)
    else:
        drive = Drive(firmware, overlay)
    drive.require_sources()
    return drive
