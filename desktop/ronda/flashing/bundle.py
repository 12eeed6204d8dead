"""A zip whose contents are dragged onto CIRCUITPY, laid out as Adafruit's project bundles are.

Nothing that is dragged is named settings.toml or decks, so no way of copying can replace them.
"""

import io
import zipfile
from importlib import metadata, resources
from pathlib import PurePosixPath

from ronda.flashing.compiler import CHECKED_MAJOR_VERSIONS
from ronda.flashing.displays import BUILD_FILE, PICO2_BUILDS
from ronda.flashing.manifest import AFTER_DRAG, BUNDLE_MANIFEST, digest, manifest_bytes
from ronda.flashing.strip import with_tabs
from ronda.flashing.tree import Tree, example_tree, firmware_tree, owner_tree, stripped_text

# The two ESP32-S3 builds get the same files: the box tells them apart.
BOARD_IDS = {
    "esp32s3_prop": "adafruit_feather_esp32s3_reverse_tft",
    "esp32s3_tft": "adafruit_feather_esp32s3_reverse_tft",
    "rp2040_oled": "adafruit_feather_rp2040_prop_maker",
    "pico_oled": "raspberry_pi_pico",
    "pico2_tft": "raspberry_pi_pico2",
}
DRAGGED_FOLDER = f"CircuitPython {CHECKED_MAJOR_VERSIONS[-1]}.x"
# That file removes itself once the install is finished.
IF_UNFINISHED = f'if "{AFTER_DRAG}" in __import__("os").listdir("/"): __import__("after_drag")'


def dragged_tree(board_id: str, build: str | None = None) -> Tree:
    tree = firmware_tree(board_id) | example_tree()
    if build in PICO2_BUILDS:  # Each has the file, because a drag cannot remove the other's.
        tree[BUILD_FILE] = build.encode()
    source = resources.files(__package__).joinpath(AFTER_DRAG).read_bytes()
    tree[AFTER_DRAG] = with_tabs(stripped_text(AFTER_DRAG, source)).encode()
    tree["boot.py"] += f"\n{IF_UNFINISHED}.tidy()\n".encode()
    # This takes the line of the docstring, so that every other line keeps its number.
    tree["code.py"] = f"{IF_UNFINISHED}.advise()\n".encode() + tree["code.py"].removeprefix(b"\n")
    listed = manifest_bytes((digest(data), name) for name, data in tree.items())
    return tree | {BUNDLE_MANIFEST: listed}


def bundle_bytes(board: str) -> bytes:
    """The same firmware always gives the same zip."""
    dragged, starters = dragged_tree(BOARD_IDS[board], board), owner_tree()
    readme = resources.files(__package__).joinpath("bundle_readme.txt").read_text(encoding="utf-8")
    files = {f"{DRAGGED_FOLDER}/{name}": data for name, data in dragged.items()}
    files["README.txt"] = readme.format(board=board, folder=DRAGGED_FOLDER).encode()
    files["examples/example-settings.toml"] = starters.pop("settings.toml")
    files |= {f"examples/{PurePosixPath(name).name}": data for name, data in starters.items()}
    files |= _licences(dragged)
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(f"ronda-{board}/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return zipped.getvalue()


def _licences(dragged: Tree) -> Tree:
    """Ronda's and its libraries', whose own notices were stripped with their comments."""
    packages = {PurePosixPath(name.split("/")[1]).stem for name in dragged if name[:4] == "lib/"}
    makers = metadata.packages_distributions()
    projects = {"ronda"}.union(*(makers.get(package, ()) for package in packages))
    return {
        f"licences/{project}.txt": bytes(file.read_binary())
        for project in projects
        for file in metadata.files(project) or ()
        if file.name == "LICENSE"
    }
