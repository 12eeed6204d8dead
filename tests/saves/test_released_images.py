"""All that a released box had in `nvm` opens whole: its save, and its record of phones.

The release's simulator wrote the images of format-2-images.json, which are kept there as zlib in
base 64. Beside each is what that release showed when it had resumed from the image.
"""

import base64
import json
import zlib
from pathlib import Path

import pytest

from ronda.simulator import Simulator

IMAGES = json.loads(Path(__file__).with_name("format-2-images.json").read_text("utf-8"))
WITH_PHONES = [image for image in IMAGES if "phones" in image]


def name_of(image):
    return image["name"]


def resumed(image):
    nvm = zlib.decompress(base64.b64decode(image["nvm"]))
    box = Simulator(image["board"], 1, settings=image["settings"], nvm=nvm)
    assert box.line()["prompt"]["cursor"] == "resume"
    box.press("go")
    return box


@pytest.mark.parametrize("image", IMAGES, ids=name_of)
def test_the_game_goes_on_where_it_was(image):
    with resumed(image) as box:
        line = json.loads(json.dumps(box.line()))
        assert (line["prompt"], line["state"]) == (image["prompt"], image["state"])


@pytest.mark.parametrize("known_by", ["cookie", "mac"])
@pytest.mark.parametrize("image", WITH_PHONES, ids=name_of)
def test_each_phone_has_its_network_seat_name_language_and_hand(image, known_by):
    with resumed(image) as box:
        record = box.box.app.phones.record
        assert {"network": record.network, "password": record.password} == image["wifi"]
        for number, (name, stored) in enumerate(image["phones"].items()):
            phone = box.phones.open(name)
            if known_by == "cookie":
                phone.client.cookies.update(stored["cookies"])
                phone.client.mac = bytes([6, 0, 0, 0, 0, number])
            else:
                phone.client.mac = bytes.fromhex(stored["mac"])
            box.settle()
            for key in ("seat", "name", "language", "hand", "cards"):
                assert phone.view.get(key) == stored[key]
