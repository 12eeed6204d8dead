"""The pictures of the case and of its assembly."""

from collections.abc import Iterator

from manifold3d import CrossSection, Manifold
from PIL import ImageColor

from casework.solids import CASE, case_parts, printed, stand_ins
from casework.studio import Label, Scene, Thing, photograph
from pictures.shots import DISPLAYS, open_box, play_to

IMAGES = CASE.parent / "docs" / "images"
DARK, WHITE = "#1f7480", "#fbfaf6"
COLOURS = {
    "base": DARK,
    "lid": DARK,
    "cell_cover": "#3c98a4",
    "diffuser": WHITE,
    "display_board": "#30343c",
    "lower_board": "#5a3d8c",
    "display": "#0b0b0d",
    "headers": "#202020",
    "sockets": "#e8dcc0",
    "usb_plug": "#777777",
    "go": "#f0402c",
    "side_buttons": "#f4efe2",
    "eeprom": "#1d4f9c",
    "cell": "#c9ccd2",
    "speaker": "#b98b3e",
    "switch": "#d8d8d8",
    "strip": "#25252a",
    "pixels": "#ffd95a",
    "pane": "#a9d8ee",
}
BUTTONS = ("go", "side_buttons")
STACK = ("display_board", "display", "headers", "lower_board", "sockets")
PICO = "pico2_28"
IN_BASE = ("base", "cell", "speaker", "switch")


def pick(*names: str, lift: float = 0, flip: bool = False, build: str = "esp32s3") -> list[Thing]:
    """These parts, turned over from left to right if `flip`, and then lifted."""
    solids = case_parts(build) | stand_ins(build)
    return [
        Thing(
            solids[name].rotate((0, 180 * flip, 0)).translate((0, 0, lift)),
            COLOURS[name],
            roughness=0.08 if name in BUTTONS else 0.35,
        )
        for name in names
    ]


def lit_cells(diffuser: Manifold, ring: list[str]) -> Iterator[Thing]:
    """The glow is painted on: how the light really spreads is not worked out."""
    wedge = CrossSection([[(0, 0), (-12.5, -100), (12.5, -100)]]).extrude(100)
    for pixel, colour in enumerate(ring):
        channels = ImageColor.getrgb(f"#{colour}")
        if max(channels):
            cell = wedge.rotate((0, 0, -360 * pixel / len(ring)))
            full = "#" + bytes(40 + 215 * level // max(channels) for level in channels).hex()
            strength = max(channels) / max(bytes.fromhex("".join(ring)))
            yield Thing(diffuser ^ cell, full if strength > 0.3 else WHITE, glow=strength)
            diffuser -= cell
    yield Thing(diffuser, WHITE)


def in_play() -> Scene:
    with open_box(DISPLAYS["tft"], "en", "senor_del_tres") as box:
        play_to(box, "seven")
        picture, ring = box.picture(), list(box.ring)
    things = [
        *pick("base", "lid", "display", "display_board", *BUTTONS),
        *lit_cells(case_parts("esp32s3")["diffuser"], ring),
        Thing(stand_ins("esp32s3")["screen"], "black", picture=picture),
    ]
    return Scene(
        things, (60, -345, 385), (0, 0, 22), size=(1000, 760), table="#4a3a30", daylight=0.95
    )


def openings() -> Scene:
    things = pick("base", "lid", "diffuser", "display", "sockets", "switch", *BUTTONS)
    labels = [
        Label("USB", (-61, 42, 37), (-210, -90)),
        Label("Power switch", (-69, 0, 9), (190, 45)),
        Label("Drip edge", (-52, 54, 16), (-130, 70)),
    ]
    return Scene(things, (-430, 130, 170), (0, 0, 20), labels, (900, 520))


def prints() -> Scene:
    places = {
        "base": (-160, 40, DARK),
        "diffuser-esp32s3": (0, 40, WHITE),
        "lid-esp32s3": (150, 40, DARK),
        "cell_cover": (-65, -125, DARK),
        "test_plate": (65, -85, DARK),
    }
    things = [
        Thing(printed(name).translate((x, y, -2.4)), colour)
        for name, (x, y, colour) in places.items()
    ]
    labels = [
        Label("base", (-160, 112, 17), (0, -40)),
        Label("diffuser", (0, 114, 25), (0, -35)),
        Label("lid", (150, 102, 0), (0, -60)),
        Label("cell_cover", (-100, -88, 0), (-100, 0)),
        Label("test_plate", (105, -88, 0), (90, 0)),
    ]
    return Scene(things, (-8, -790, 900), (-8, 10, 10), labels, (1000, 480))


def lid_step() -> Scene:
    things = pick("lid", "eeprom", *BUTTONS, *STACK, lift=52, flip=True)
    labels = [
        Label("Right", (-36, 0, 38), (-170, 30)),
        Label("GO", (0, 0, 46), (-270, 190)),
        Label("EEPROM", (0, -52, 14), (260, 70)),
        Label("Left", (36, 0, 38), (190, 50)),
        Label("Wing, parts outwards", (0, 42, 26), (-20, -85)),
        Label("Ring socket", (-22, 42, 31), (-190, -30)),
        Label("USB end", (26, 42, 15), (170, -70)),
    ]
    return Scene(things, (115, -265, 420), (0, 0, 18), labels)


def strip_step() -> Scene:
    things = pick("diffuser", lift=42, flip=True) + pick("strip", "pixels", lift=68, flip=True)
    labels = [
        Label("First pixel", (0, -65.5, 43), (130, 120)),
        Label("The ends meet at the gap", (-8, -63, 49), (10, -70)),
        Label("Fourth pixel", (46, -46, 43), (115, 170)),
        Label("USB tunnel", (42, 42, 10), (-110, -10)),
    ]
    return Scene(things, (0, -385, 360), (0, 0, 22), labels)


def base_step() -> Scene:
    things = pick(*IN_BASE) + pick("cell_cover", lift=42)
    labels = [
        Label("Cell cover", (20, 40, 56), (190, -20)),
        Label("Cell", (15, 28, 10.5), (270, -20)),
        Label("Speaker, face down", (5, -34, 11), (210, 130)),
        Label("Switch", (-60, 0, 9), (-90, 130)),
    ]
    return Scene(things, (160, -340, 390), (0, 5, 14), labels)


def closing_step() -> Scene:
    things = [
        *pick(*IN_BASE, "cell_cover"),
        *pick("diffuser", "strip", lift=45),
        *pick("lid", "eeprom", *BUTTONS, *STACK, lift=115),
    ]
    labels = [
        Label("Lid", (55, -20, 161), (130, -30)),
        Label("Diffuser", (68, -28, 75), (95, 0)),
        Label("USB tunnel", (-45, 42, 88), (-165, -50)),
        Label("Base", (66, -28, 10), (100, 30)),
    ]
    return Scene(things, (-60, -530, 330), (0, 0, 80), labels, (800, 820))


def section() -> Scene:
    names = [name for name in COLOURS if name not in ("usb_plug", "pane")]
    things = [
        thing._replace(solid=half)
        for thing in pick(*names)
        if not (half := thing.solid.trim_by_plane((-1, 0, 0), 0)).is_empty()
    ]
    labels = [
        Label("Pixel in its cell", (0, -65, 25), (40, -160)),
        Label("Speaker", (0, -34, 8), (0, 100)),
        Label("Cell, under its cover", (0, 37, 7), (0, 100)),
        Label("Feather and wing", (0, 42, 39), (0, -130)),
    ]
    return Scene(things, (410, 0, 105), (0, 0, 24), labels, (1000, 480))


def pico_parts() -> Scene:
    closed = pick("base", "diffuser", "lid", "display", "display_board", *BUTTONS, build=PICO)
    things = [
        *pick(*IN_BASE, "lower_board", "sockets", build=PICO),
        *(thing._replace(solid=thing.solid.translate((170, 0, 0))) for thing in closed),
    ]
    labels = [
        Label("Piezo", (0, 53, 13), (60, -75)),
        Label("Three AA cells", (-25, 20, 19), (-70, -140)),
        Label("Switch", (-60, 0, 9), (-15, 190)),
        Label("Pico 2", (35, -3, 7), (-70, 90)),
        Label("USB", (72, 0, 9), (10, 160)),
    ]
    return Scene(things, (87, -420, 700), (87, 0, 18), labels, (1000, 520))


SCENES = {
    "case": in_play,
    "case-openings": openings,
    "case-section": section,
    "case-prints": prints,
    "case-lid": lid_step,
    "case-strip": strip_step,
    "case-base": base_step,
    "case-closing": closing_step,
    "case-pico2": pico_parts,
}


def photograph_all(draft: bool) -> None:
    for name, scene in SCENES.items():
        print(f"{name}.jpg", flush=True)
        samples = 4 if draft else 49 if scene is in_play else 16
        photograph(scene(), samples).save(IMAGES / f"{name}.jpg", quality=82, optimize=True)
