"""The STL files are what the source describes, and a small printer can make them."""

import numpy as np
import pytest
import trimesh
from manifold3d import CrossSection, Manifold

from casework.solids import (
    BUILDS,
    CASE,
    PRINTS,
    as_mesh,
    export,
    is_current,
    printed,
    render,
    stl_path,
)

BED = 180
BRIM = 5
NOZZLE = 0.4
SPECK = 0.05  # mm²
LONGEST_BRIDGE = 15


def unsupported(solid):
    """The heights at which it leans out by over 45°, or has a ceiling that is no short bridge."""
    mesh = as_mesh(solid)
    heights = mesh.triangles_center[:, 2].round(2)
    lean = np.degrees(np.arcsin(-mesh.face_normals[:, 2].clip(-1, 1)))
    aloft = (heights > 0) & (mesh.area_faces > SPECK)
    slopes = set(heights[aloft & (lean > 45.5) & (lean < 89.9)])
    ceilings = set(heights[aloft & (lean >= 89.9)])
    return sorted(slopes | {height for height in ceilings if not is_bridged(solid, height)})


def is_bridged(solid, height):
    """Whether each ceiling at this height lies between supports, and near one."""
    held, layer = solid.slice(height - 0.02).offset(0.1), solid.slice(height + 0.02)
    for ceiling in (layer - held).decompose():
        anchors = ceiling.offset(0.1) ^ held
        reached = anchors.hull().offset(NOZZLE) ^ anchors.offset(LONGEST_BRIDGE / 2)
        if (ceiling - reached).area() > SPECK:
            return False
    return True


def test_every_stl_file_has_a_source():
    assert {path.stem for path in (CASE / "stl").iterdir()} == set(PRINTS)


@pytest.mark.parametrize("name", PRINTS)
def test_a_part_is_one_closed_solid(name):
    mesh = trimesh.load_mesh(stl_path(name))
    assert mesh.is_volume
    assert len(printed(name).decompose()) == 1


@pytest.mark.parametrize("name", PRINTS)
def test_a_part_stands_on_the_bed_and_fits_it(name):
    low, high = np.reshape(printed(name).bounding_box(), (2, 3))
    assert low[2] == pytest.approx(0, abs=0.001)
    assert max(high - low) + 2 * BRIM <= BED
    assert printed(name).slice(0.1).area() > 1000


@pytest.mark.parametrize("name", PRINTS)
def test_a_part_needs_no_supports(name):
    assert unsupported(printed(name)) == []


@pytest.mark.parametrize(
    ("legs", "prints"), [([0, 18], False), ([0, 9, 18], True), ([0, 9], False), ([], False)]
)
def test_the_check_for_supports_tells_a_bridge_from_a_shelf(legs, prints):
    top = Manifold.cube((19, 5, 1)).translate((0, 0, 4))
    table = sum((Manifold.cube((1, 5, 4)).translate((x, 0, 0)) for x in legs), top)
    assert (unsupported(table) == []) == prints


@pytest.mark.parametrize(("lean", "prints"), [(44, True), (52, False)])
def test_the_check_for_supports_refuses_a_steep_lean(lean, prints):
    spread = 1 + np.tan(np.radians(lean))
    cone = CrossSection.circle(10, 64).extrude(10, scale_top=(spread, spread))
    assert (unsupported(cone) == []) == prints


@pytest.mark.parametrize("name", PRINTS)
def test_an_stl_file_matches_the_source(openscad, name):
    assert is_current(name), "run: make case"


def test_a_tenth_of_a_millimetre_in_the_source_is_noticed(openscad, monkeypatch):
    monkeypatch.setitem(PRINTS["test_plate"], "m3_pilot", 2.7)
    assert not is_current("test_plate")


def test_a_wrong_stl_file_is_noticed(openscad, monkeypatch):
    wrong = stl_path("cell_cover-pico2")
    monkeypatch.setattr("casework.solids.stl_path", lambda name: wrong)
    monkeypatch.setattr("casework.solids.printed", printed.__wrapped__)
    assert not is_current("cell_cover")


@pytest.mark.parametrize("build", BUILDS)
def test_the_source_opens_as_an_assembly_without_a_warning(openscad, build):
    assert export("csg", {"build": build}).count(b"color(") == 3


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"cell_room": [66, 50, 9]}, "cell_room is too long"),
        ({"cell_room": [64, 39, 15]}, "cell_room is too high"),
        ({"build": "pico2_28", "holder_room": [69, 48, 18]}, "holder_room is too long"),
        ({"build": "pico2_28", "holder_room": [60, 50, 30]}, "holder_room is too high"),
        ({"build": "pico2_28", "module_28": [89.5, 55, 1.6]}, "module is too large"),
    ],
)
def test_a_component_that_cannot_fit_is_refused(openscad, values, complaint):
    with pytest.raises(RuntimeError, match=complaint):
        render({"part": "cell_cover"} | values)
