"""The STL files, assembled round stand-ins for the components."""

from itertools import combinations

import numpy as np
import pytest
from manifold3d import Manifold

from casework.solids import BUILDS, ROUNDING, case_parts, stand_ins

PIXELS = 24
# A size, and how much larger it may be: a LiPo cell swells, and holders vary.
LIPO = (60, 37, 7.5), (2, 1, 1.4)
AA_HOLDER = (58, 48, 16.5), (0.6, 0.6, 1.4)


class Box(dict):
    def hit_by(self, solid, *but):
        """The names of whatever shares space with the solid."""
        return {
            name
            for name, other in self.items()
            if name not in but and (solid ^ other).volume() > ROUNDING / 10
        }

    def corners(self, name):
        return np.reshape(self[name].bounding_box(), (2, 3))


@pytest.fixture(scope="module", params=BUILDS)
def box(openscad, request):
    box = Box(case_parts(request.param) | stand_ins(request.param))
    box.cell_size, box.cell_growth = AA_HOLDER if request.param.startswith("pico2") else LIPO
    return box


def swept(solid, way):
    return (solid + solid.translate(way)).hull()


def test_nothing_collides(box):
    overlaps = {pair: (box[pair[0]] ^ box[pair[1]]).volume() for pair in combinations(box, 2)}
    assert {pair: size for pair, size in overlaps.items() if size > ROUNDING / 10} == {}


def test_the_cell_has_room_to_spare(box):
    low, high = box.corners("cell")
    assert high - low == pytest.approx(box.cell_size)
    growth = np.array(box.cell_growth)
    grown = Manifold.cube(high - low + growth).translate(low - growth * (0.5, 0.5, 0))
    assert box.hit_by(grown, "cell") == set()


@pytest.mark.parametrize(
    ("name", "slack"), [("cell", 2.5), ("speaker", 0.6), ("strip", 1), ("diffuser", 0.6)]
)
def test_a_loose_part_is_held_on_every_side(box, name, slack):
    for way in [*np.eye(3), *-np.eye(3)]:
        assert box.hit_by(box[name].translate(way * slack), name) & {
            "base", "cell_cover", "diffuser", "lid"
        }, way  # fmt: skip


def test_the_cell_drops_in_and_lies_under_its_cover(box):
    assert box.hit_by(swept(box["cell"], (0, 0, 7)), "cell") == {"cell_cover"}
    for name in ("cell", "cell_cover"):
        shaft = box[name].project().extrude(30).translate((0, 0, box.corners(name)[0, 2]))
        assert "base" not in box.hit_by(shaft)


def test_the_whole_screen_shows_from_45_degrees_on_either_side(box):
    for side in (-1, 0, 1):
        sight = swept(box["screen"], (0, side * 20, 20))
        assert box.hit_by(sight, "screen") == {"pane"}


def test_the_buttons_are_in_a_row_under_the_hints(box):
    screen, go, sides = (box.corners(name) for name in ("screen", "go", "side_buttons"))
    for corners in (go, sides):
        assert corners[:, 0].mean() == pytest.approx(screen[:, 0].mean(), abs=0.1)
        assert corners[1, 1] < screen[0, 1]
    assert sides[0, 0] < go[0, 0] and go[1, 0] < sides[1, 0]


def test_the_diffuser_goes_on_only_one_way(box):
    for cells in (1, -1, PIXELS // 2):
        assert "lid" in box.hit_by(box["diffuser"].rotate((0, 0, cells * 360 / PIXELS)), "diffuser")


def test_each_pixel_has_a_cell_to_itself(box):
    pixels = box["pixels"].decompose()
    height = box.corners("pixels")[:, 2].mean()
    # The offset closes the gaps, of 2 mm at most, between the strip and the fins.
    section = (box["diffuser"] + box["strip"]).slice(height).offset(1)
    cells = (section.hull() - section).decompose()
    homes = [
        number
        for pixel in pixels
        for number, cell in enumerate(cells)
        if (cell ^ pixel.slice(height)).area() > 1
    ]
    assert len(homes) == len(set(homes)) == len(pixels) == PIXELS


def test_each_joint_is_lapped_from_above(box):
    lid, diffuser, base = (box[name] for name in ("lid", "diffuser", "base"))
    opening = (diffuser.project().hull() - diffuser.project()).decompose()
    bore = max(opening, key=lambda hole: hole.area())
    assert (bore.offset(1) - lid.project().hull()).area() < 0.1
    assert (base.project().offset(1) - diffuser.project().hull()).area() < 0.1
    assert box.corners("diffuser")[0, 2] <= box.corners("base")[1, 2] - 2
