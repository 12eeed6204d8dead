"""Run OpenSCAD on case/ronda.scad, keep the STL files, and put the solids in their places."""

import hashlib
import json
import subprocess
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import trimesh
from manifold3d import Manifold, Mesh

CASE = Path(__file__).resolve().parents[2] / "case"
SOURCE = CASE / "ronda.scad"
# For each STL file, what it and its source were when they were last found to match.
FINGERPRINTS = CASE / "fingerprints.json"
PARTS = ("base", "cell_cover", "diffuser", "lid")
# Each build's STL files, in the order of PARTS.
BUILDS = {
    "esp32s3": ("base", "cell_cover", "diffuser-esp32s3", "lid-esp32s3"),
    "rp2040": ("base", "cell_cover", "diffuser-rp2040", "lid-rp2040"),
    "pico2_28": ("base-pico2", "cell_cover-pico2", "diffuser-pico2", "lid-pico2_28"),
    "pico2_24": ("base-pico2", "cell_cover-pico2", "diffuser-pico2", "lid-pico2_24"),
}
ROUNDING = 0.5  # mm³
# Each STL file, and the Customizer's values that make it.
PRINTS = {
    "test_plate": {"part": "test_plate"},
    **{
        name: {"part": part, "build": build}
        for build, names in BUILDS.items()
        for part, name in zip(PARTS, names, strict=True)
    },
}


def export(suffix: str, values: Mapping[str, object]) -> bytes:
    """What OpenSCAD writes to a file of this kind."""
    with TemporaryDirectory() as folder:
        output = Path(folder) / f"out.{suffix}"
        defines = [f"-D{name}={json.dumps(value)}" for name, value in values.items()]
        command = ["openscad", "--hardwarnings", *defines, "-o", str(output), str(SOURCE)]
        run = subprocess.run(command, capture_output=True, text=True)
        if run.returncode:
            raise RuntimeError(f"OpenSCAD failed on {values}:\n{run.stderr}")
        return output.read_bytes()


def render(values: Mapping[str, object]) -> Manifold:
    # OFF keeps the vertices shared, which STL does not.
    return as_solid(
        trimesh.load_mesh(trimesh.util.wrap_as_stream(export("off", values)), "off", process=False)
    )


def as_solid(mesh: trimesh.Trimesh) -> Manifold:
    solid = Manifold(Mesh(np.array(mesh.vertices, np.float32), np.array(mesh.faces, np.uint32)))
    if solid.is_empty():
        raise ValueError(f"not a closed solid: {solid.status()}")
    return solid


def as_mesh(solid: Manifold) -> trimesh.Trimesh:
    mesh = solid.to_mesh()
    return trimesh.Trimesh(mesh.vert_properties[:, :3], mesh.tri_verts, process=False)


def stl_path(name: str) -> Path:
    return CASE / "stl" / f"{name}.stl"


def differ(one: Manifold, other: Manifold) -> bool:
    """Whether either reaches outside the other by more than rounding."""
    return bool(max((one - other).volume(), (other - one).volume()) > ROUNDING)


def fingerprint(name: str) -> str:
    """It changes with the STL file, and with any shape or size that the source gives the part."""
    return hashlib.sha256(export("csg", PRINTS[name]) + stl_path(name).read_bytes()).hexdigest()


def fingerprints() -> dict[str, str]:
    return dict(json.loads(FINGERPRINTS.read_bytes())) if FINGERPRINTS.exists() else {}


def is_current(name: str) -> bool:
    """Rendering takes seconds, so it is done only if something has changed since the last match."""
    if fingerprints().get(name) == fingerprint(name):
        return True
    return not differ(render(PRINTS[name]), printed(name))


def remake(name: str) -> None:
    """OpenSCAD's order of triangles varies, so a file of the right shape is left alone."""
    solid = render(PRINTS[name])
    if not stl_path(name).exists() or differ(solid, printed(name)):
        # Thinner slivers would collapse in an STL file's 32-bit numbers.
        as_mesh(solid.simplify(0.0002)).export(stl_path(name))
        printed.cache_clear()
    known = fingerprints() | {name: fingerprint(name)}
    FINGERPRINTS.write_text(json.dumps(known, indent=2, sort_keys=True) + "\n", encoding="utf-8")


@cache
def printed(name: str) -> Manifold:
    """The STL file, as it lies on the printer's bed."""
    return as_solid(trimesh.load_mesh(stl_path(name)))


@cache
def layout(build: str) -> dict[str, object]:
    echo = export("echo", {"build": build, "part": "layout"}).decode()
    return dict(json.loads(echo.removeprefix("ECHO:")))


@cache
def case_parts(build: str) -> dict[str, Manifold]:
    """The STL files, assembled."""
    heights = layout(build)
    prints = dict(zip(PARTS, map(printed, BUILDS[build]), strict=True))

    def face_up(part: str) -> Manifold:
        return prints[part].rotate((0, 180, 0)).translate((0, 0, heights[part]))

    return {
        "base": prints["base"],
        "cell_cover": prints["cell_cover"].translate((0, 0, heights["cell_cover"])),
        "diffuser": face_up("diffuser"),
        "lid": face_up("lid"),
    }


@cache
def stand_ins(build: str) -> dict[str, Manifold]:
    names = layout(build)["components"]
    assert isinstance(names, list)
    return {name: render({"build": build, "stand_in": name}) for name in names}
