"""The speaker on both Prop-Maker builds, the piezo beside it, and the volume."""

import pytest

from ronda.firmware import firmware_root
from ronda.simulator import Simulator
from support.running_box import MINUTE

PROP_MAKERS = ["esp32s3_prop", "rp2040_oled"]


def game(board, name="dice", **settings):
    return Simulator(board, 3, None, {"RONDA_LANGUAGE": "en"} | settings, {"RONDA_GAME": name})


def heard(box, part="speaker", ms=1200):
    """Each different sound in turn, silences included, from a press of GO on."""
    sounds = [getattr(box, part)]
    box.edge("go", True)
    for step in range(ms // 4):
        box.wait(4)
        box.edge("go", step < 10)
        if sounds[-1] != getattr(box, part):
            sounds.append(getattr(box, part))
    return sounds


def loudest(box, part="speaker"):
    return max(sound.level for sound in heard(box, part))


def choose(box, *choices):
    for choice in choices:
        for _ in box.line()["prompt"]["choices"]:
            if box.line()["prompt"]["cursor"] != choice:
                box.press("right")
        assert box.line()["prompt"]["cursor"] == choice
        box.press("go")


@pytest.mark.parametrize("board", PROP_MAKERS)
@pytest.mark.parametrize("name", ["dice", "kings"])
def test_the_speaker_plays_what_a_piezo_does_and_falls_silent(board, name):
    with game(board, name) as box, game("esp32s3_tft", name) as plain:
        tones = [sound.hertz for sound in heard(box)]
        assert tones == [sound.hertz for sound in heard(plain, "piezo")]
        assert any(tones)
        assert tones[-1] == 0


def cues():
    text = (firmware_root() / "lib/ui/sounds.txt").read_text(encoding="utf-8")
    rows = [line.split(" = ") for line in text.splitlines() if not line.startswith("#")]
    assert rows
    return {name: [int(note) for note in notes.split()] for name, notes in rows}


def test_every_note_of_every_cue_is_in_tune_through_the_i2s_amplifier():
    with game("rp2040_oled") as box:
        for cue, notes in cues().items():
            box.take_tones()
            box._clock.interrupt(lambda cue=cue: box.box.app._sounds.play(cue, 100))
            box.wait(1500)
            assert {hertz for _, hertz in box.take_tones()} == {*notes, 0}


def test_dice_rattle_in_short_clicks_and_a_card_does_not():
    def lengths(name):
        with game("esp32s3_prop", name) as box:
            box.take_tones()
            box.down("go")
            box.wait(400)
            tones = box.take_tones()
            return [end - at for (at, hertz), (end, _) in zip(tones, tones[1:]) if hertz]  # noqa: B905

    assert len(lengths("dice")) >= 6
    assert max(lengths("dice")) < 30 < min(lengths("kings"))


def test_a_piezo_on_the_rp2040_prop_maker_still_sounds():
    with game("rp2040_oled") as box:
        assert loudest(box, "piezo") == pytest.approx(1)


def test_the_i2s_speaker_sounds_when_the_piezos_pin_is_taken():
    with game("rp2040_oled", RONDA_BIG_GO_PIN="A0") as box:
        assert loudest(box) > 0


@pytest.mark.parametrize(
    ("board", "part"), [*((board, "speaker") for board in PROP_MAKERS), ("pico_oled", "piezo")]
)
def test_a_lower_volume_is_quieter_and_zero_is_silent(board, part):
    levels = []
    for volume in (0, 20, 60, 100):
        with game(board, RONDA_VOLUME=volume) as box:
            levels.append(loudest(box, part))
    assert 0 == levels[0] < levels[1] < levels[2] < levels[3]


@pytest.mark.parametrize("board", PROP_MAKERS)
def test_the_menus_volume_is_heard_as_it_is_chosen_and_lasts_over_a_cut(board):
    with game(board) as box, game(board, RONDA_VOLUME=40) as quiet:
        box.hold("right")
        choose(box, "settings", "volume")
        box.wait(500)
        box.take_tones()
        box.press("right")
        box.wait(500)
        assert box.take_tones()
        choose(box, 40)
        box.hold("right")
        box.wait(2000)
        box.cut()
        box.press("go")
        assert loudest(box) == loudest(quiet)


def test_a_volume_that_is_only_tried_is_not_kept():
    with game("esp32s3_prop") as box:
        box.hold("right")
        choose(box, "settings", "volume")
        box.press("right")
        box.hold("right")
        assert loudest(box) == pytest.approx(1)


@pytest.mark.parametrize("board", PROP_MAKERS)
def test_the_speaker_is_silent_when_muted_and_in_sleep(board):
    with game(board, RONDA_MUTE=True) as box:
        assert loudest(box) == 0
        assert "hw.buzzer" not in box.modules
    with game(board) as box:
        box.press("go")
        box.wait(16 * MINUTE)
        assert (box.speaker.level, box.ring_powered) == (0, False)
