"""Carrying out a plan, in an order that lets the next run repair an interrupted one."""

import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from ronda.errors import RondaError
from ronda.firmware import OWNER_ENTRIES
from ronda.flashing.manifest import MANIFEST, Entry, manifest_bytes
from ronda.flashing.plan import STAGING, Plan, is_read_only, read_only
from ronda.flashing.volume import mac_twin

Report = Callable[[str], None]


def install(plan: Plan, report: Report) -> None:
    try:
        for twin in plan.mac_twins:
            twin.unlink(missing_ok=True)
        # Listed before they are written, so that no file of ours is ever taken for the owner's.
        _write_manifest(plan.drive, plan.listed | plan.wanted)
    except OSError as error:
        raise (read_only(plan.drive) if is_read_only(error) else _stopped(error)) from error
    try:
        _carry_words(plan, report)
        _clear_the_way(plan, report)
        _seed_owner_files(plan, report)
        for number, (name, data) in enumerate(plan.writes.items(), 1):
            report(f"[{number}/{len(plan.writes)}] {name}")
            write_verified(plan.drive / name, data)
        _write_manifest(plan.drive, plan.wanted)
    except OSError as error:
        raise _stopped(error) from error


def write_verified(path: Path, data: bytes) -> None:
    """Reads the file back, which may show only what the computer has cached for the drive."""
    _make_folder(path.parent)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if hasattr(os, "posix_fadvise"):
            # Linux may then read the board itself. Other systems have no such request.
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    mac_twin(path).unlink(missing_ok=True)
    if path.read_bytes() != data:
        raise RondaError(
            f"{path} does not read back as it was written. Run ronda flash again; "
            "if this repeats, the drive is damaged"
        )


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir()
        mac_twin(folder).unlink(missing_ok=True)


def _stopped(error: OSError) -> RondaError:
    return RondaError(f"writing stopped ({error}). Check the cable, and run ronda flash again")


def _write_manifest(drive: Path, entries: Iterable[Entry]) -> None:
    _write_whole(drive, MANIFEST, {MANIFEST: manifest_bytes(entries)})


def _write_whole(drive: Path, entry: str, files: dict[str, bytes]) -> None:
    """A file or a folder appears under its own name complete, or not at all."""
    staging = drive / STAGING
    if staging.exists():
        shutil.rmtree(staging)
    for name, data in files.items():
        write_verified(staging / name, data)
    (staging / entry).replace(drive / entry)
    mac_twin(drive / entry).unlink(missing_ok=True)
    shutil.rmtree(staging)


def _carry_words(plan: Plan, report: Report) -> None:
    """Save the owner's words before their files are moved to where no later run looks."""
    for name, data in plan.carried.items():
        _write_whole(plan.drive, name, {name: data})
        report(f"Kept your own lines from languages/ in {name}")


def _clear_the_way(plan: Plan, report: Report) -> None:
    for name, backup in plan.backups.items():
        _make_folder((plan.drive / backup).parent)
        (plan.drive / name).rename(plan.drive / backup)
        report(f"Moved your {name} to {backup}")
    if "code.py" in plan.writes:
        (plan.drive / "code.py").unlink(missing_ok=True)
    for name in plan.stale:
        (plan.drive / name).unlink(missing_ok=True)
        report(f"Removed {name}")
    # An empty folder would be imported in place of a module of the same name.
    folders = {up for _, name in plan.listed - plan.wanted for up in Path(name).parents[:-1]}
    for folder in sorted(folders, reverse=True):
        if (plan.drive / folder).is_dir() and not any((plan.drive / folder).iterdir()):
            (plan.drive / folder).rmdir()


def _seed_owner_files(plan: Plan, report: Report) -> None:
    for entry in OWNER_ENTRIES:
        files = {name: data for name, data in plan.seeds.items() if name.split("/")[0] == entry}
        if files:
            _write_whole(plan.drive, entry, files)
            report(f"Added {entry}, which is yours to edit")
