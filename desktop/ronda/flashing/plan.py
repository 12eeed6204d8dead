"""What a flash will do to a drive, worked out and checked before anything changes."""

import errno
import os
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

from ronda.errors import RondaError
from ronda.firmware import OWNER_ENTRIES
from ronda.flashing.manifest import (
    MANIFEST,
    Entry,
    digest,
    is_unedited,
    manifest_bytes,
    read_manifest,
)
from ronda.flashing.shadows import find_shadows
from ronda.flashing.tree import Tree
from ronda.flashing.volume import TWIN_BYTES, cluster_bytes, listing_bytes, mac_twin
from ronda.flashing.words import OWN_WORDS, own_words

BACKUP_FOLDER = "before-ronda"
# Some files would look like the owner's work if cut short. They are written here, then renamed.
STAGING = ".ronda-new"


@dataclass
class Plan:
    drive: Path
    listed: set[Entry]
    wanted: set[Entry]
    writes: Tree = field(default_factory=dict)
    seeds: Tree = field(default_factory=dict)
    carried: Tree = field(default_factory=dict)  # The owner's lines from files that are replaced.
    stale: list[str] = field(default_factory=list)
    backups: dict[str, str] = field(default_factory=dict)
    mac_twins: list[Path] = field(default_factory=list)

    @property
    def changes_nothing(self) -> bool:
        work = self.writes or self.seeds or self.stale or self.backups or self.mac_twins
        return not work and self.listed == self.wanted and not (self.drive / STAGING).exists()


def make_plan(drive: Path, firmware: Tree, starters: Tree, built_ins: Iterable[str] = ()) -> Plan:
    """`starters` are the owner's files, written only where the drive has none."""
    wanted = {(digest(data), name) for name, data in firmware.items()}
    plan = Plan(drive, read_manifest(drive), wanted)
    for name in sorted({name for _, name in plan.listed} - firmware.keys()):
        if is_unedited(drive, name, plan.listed):
            plan.stale.append(name)
    for name, data in firmware.items():
        _plan_file(plan, name, data)
    for name in find_shadows(drive, firmware, built_ins):
        _plan_shadow(plan, name)
    if words := own_words(drive, plan.backups, firmware, plan.listed):
        plan.carried[OWN_WORDS] = words
    ours = _with_folders(name for _, name in plan.listed | wanted)
    plan.mac_twins = sorted(filter(Path.is_file, (mac_twin(drive / name) for name in ours)))
    if plan.writes or plan.stale:
        # It is taken away first and written last, so that the board never runs half an update.
        plan.writes.pop("code.py", None)
        plan.writes["code.py"] = firmware["code.py"]
    missing = [entry for entry in OWNER_ENTRIES if _is_unclaimed(drive / entry)]
    plan.seeds = {name: data for name, data in starters.items() if name.split("/")[0] in missing}
    return plan


def check_plan(plan: Plan) -> None:
    if not os.access(plan.drive, os.W_OK):
        raise read_only(plan.drive)
    needed, free = bytes_needed(plan), shutil.disk_usage(plan.drive).free
    if needed > free:
        raise RondaError(
            f"{plan.drive} is too full: Ronda needs {needed // 1024 + 1} KB more, and "
            f"{free // 1024} KB is free. Delete some files, and empty the drive's trash"
        )


def read_only(drive: Path) -> RondaError:
    return RondaError(
        f"{drive} is read-only. Reset the board and connect it again; "
        "if a boot.py of yours remounts the drive, start the board in safe mode"
    )


def is_read_only(error: OSError) -> bool:
    return error.errno in (errno.EROFS, errno.EACCES, errno.EPERM)


def _plan_file(plan: Plan, name: str, data: bytes) -> None:
    path = plan.drive / name
    if not path.is_file() or path.read_bytes() != data:
        plan.writes[name] = data
        # The start of this very file is what an interrupted run leaves.
        cut_short = path.is_file() and data.startswith(path.read_bytes())
        if path.exists() and not cut_short and not is_unedited(plan.drive, name, plan.listed):
            _back_up(plan, name)
    for folder in PurePosixPath(name).parents:
        if (plan.drive / folder).is_file():
            _back_up(plan, str(folder))
    # It would not run, but the next install to write it could not tell whose it is.
    twin = name.removesuffix(".py") + ".mpy"
    if name.endswith(".py") and twin not in plan.stale and (plan.drive / twin).exists():
        _back_up(plan, twin)


def _plan_shadow(plan: Plan, name: str) -> None:
    if name in plan.stale or name.lower() in map(str.lower, plan.backups):
        return
    inside = [path for path in (plan.drive / name).rglob("*") if path.is_file()]
    stale = {plan.drive / each for each in plan.stale}
    if inside and set(inside) <= stale | set(map(mac_twin, stale)):
        return  # An earlier version's package, which goes with its files.
    plan.stale = [each for each in plan.stale if not each.startswith(f"{name}/")]
    _back_up(plan, name)


def _with_folders(names: Iterable[str]) -> set[Path]:
    return {each for name in names for each in (Path(name), *Path(name).parents[:-1])}


def _is_unclaimed(path: Path) -> bool:
    # CircuitPython puts an empty settings.toml on every new drive.
    return not path.exists() or (path.is_file() and path.stat().st_size == 0)


def _back_up(plan: Plan, name: str) -> None:
    def is_free(place: PurePosixPath) -> bool:
        planned = [each for other, each in plan.backups.items() if other != name]
        return not (plan.drive / place).exists() and str(place).lower() not in map(
            str.lower, planned
        )

    # A file that was moved aside earlier may have the name of a folder that this one needs.
    roots = (BACKUP_FOLDER if n == 1 else f"{BACKUP_FOLDER}-{n}" for n in count(1))
    places = (PurePosixPath(root, name) for root in roots)
    first = next(
        each for each in places if not any((plan.drive / up).is_file() for up in each.parents)
    )
    names = (first if n == 1 else first.with_stem(f"{first.stem}-{n}") for n in count(1))
    plan.backups[name] = str(next(filter(is_free, names)))


def bytes_needed(plan: Plan) -> int:
    """The most that the drive's contents grow by at any moment of the flash."""
    cluster = cluster_bytes(plan.drive)

    def clusters(size: int) -> int:
        return -(-size // cluster)

    def freed(name: str | Path) -> int:
        path = plan.drive / name
        return clusters(path.stat().st_size) if path.is_file() and name not in plan.backups else 0

    files = plan.writes | plan.seeds | plan.carried
    growth = sum(max(0, clusters(len(data)) - freed(name)) for name, data in files.items())
    added: dict[Path, list[str]] = {}
    for path in _with_folders([*files, *plan.backups.values()]):
        # The root's entries have room of their own.
        if path.parent.name and not (plan.drive / path).exists():
            added.setdefault(path.parent, [".", ".."]).append(path.name)
    folders = sum(clusters(listing_bytes(names)) for names in added.values())
    # A new manifest lies in a folder beside the last one until it takes its name. On a Mac, that
    # folder and the file being written each have a twin for a moment.
    manifest = clusters(len(manifest_bytes(plan.listed | plan.wanted)))
    passing = manifest + 1 + 2 * clusters(TWIN_BYTES) + sum(map(freed, plan.carried))
    twins = sum(map(freed, plan.mac_twins))
    rest = growth + folders + manifest - freed(MANIFEST) - sum(map(freed, plan.stale))
    # A Mac's twins are deleted first, so they make room even for the manifest.
    return max(0, passing + max(0, rest) - twins) * cluster
