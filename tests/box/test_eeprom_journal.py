"""The journal on an EEPROM, through the real driver, with a cut at every byte."""

import random
import runpy
import struct
import zlib
from types import SimpleNamespace

import pytest

from box.eeprom_start import choose
from box.journal import Journal
from box.startup import blame, scan
from ronda.firmware import firmware_root
from ronda.simulator.eeprom import Eeprom
from ronda.simulator.nvm import Esp32Nvm, Rp2040Nvm
from ronda.simulator.signals import PowerCut

Driver = runpy.run_path(str(firmware_root() / "hw" / "eeprom.py"))["Eeprom"]
BLANK = b"\xff" * 4096


class Rig:
    """Is the app, its parts and the bus."""

    def __init__(self, chip=BLANK, nvm=None):
        self.now, self.is_plugged, self.notices = 0, True, []
        self.chip, self.store = Eeprom(lambda: self.now), nvm or Esp32Nvm()
        self.chip.data[:] = chip

    def boot(self):
        self.chip.lose_power()
        self.parts, self.missing, self.eeprom = self, [], Driver(self) if self.is_plugged else None
        self.journal = Journal(self.store)
        scan(self.journal)
        if self.eeprom:
            self.journal = choose(self, self.eeprom, self.journal)
        return self.journal.saved, self.journal.phones

    def save(self, *state):
        self.journal.save(*state)
        if self.eeprom:
            self.journal.flush()

    def notify(self, key):
        self.notices.append(key)

    def rest(self, _):
        self.now += 1000

    def try_lock(self):
        return True

    def unlock(self):
        """Nothing else is on the bus."""

    def writeto(self, _, data):
        if self.chip.is_busy or not self.is_plugged:
            raise OSError
        self.chip.write(data)

    def writeto_then_readfrom(self, address, data, into):
        self.writeto(address, data)
        into[:] = self.chip.read(len(into))


def state(number, length=300):
    """A save, and a record of phones to go with it."""
    chance = random.Random(number)
    return chance.randbytes(length), b"\x01\x28\x00" + chance.randbytes(44)


def after_saves(count, **more):
    rig = Rig(**more)
    rig.boot()
    for number in range(count):
        rig.save(*state(number))
    return rig


def test_the_simulated_chip_wraps_in_a_page_is_deaf_while_it_writes_and_tears():
    clock = SimpleNamespace(now=0)
    chip = Eeprom(lambda: clock.now)
    chip.write(b"\x00\x3eabcd")
    assert chip.data[32:64] == b"cd" + b"\xff" * 28 + b"ab" and chip.wear[:3] == [0, 1, 0]
    clock.now = 4999
    assert chip.is_busy
    clock.now = 5000
    chip.lose_power()
    assert not chip.is_busy and chip.data[32:34] == b"cd"
    chip.write(b"\x00\x20x")
    chip.lose_power()
    assert chip.data[34:62] != b"\xff" * 28 and chip.data[:32] + chip.data[64:] == BLANK[32:]


def test_an_entry_is_laid_out_as_documented():
    rig = after_saves(0)
    rig.save(b"abc", b"xy")
    record = b"\x01\x00\x03\x00abc" + struct.pack("<I", zlib.crc32(b"\x01\x00\x03\x00abc"))
    body = b"\x01\x00\x00\x00\x0d\x00" + record + b"xy"
    entry = body + struct.pack("<I", zlib.crc32(body))
    assert rig.chip.data == entry.ljust(4064, b"\xff") + b"Ronda".ljust(32, b"\xff")


# An entry takes 365 bytes, in 12 pages. So the eleventh runs over the end of the chip.
@pytest.mark.parametrize("earlier", [1, 10, 25])
def test_a_cut_at_any_byte_leaves_the_save_before_with_its_own_phones(earlier):
    before = bytes(after_saves(earlier).chip.data)
    for byte in range(365):
        rig = Rig(before)
        rig.boot()
        rig.chip.cut_after = byte
        with pytest.raises(PowerCut):
            rig.save(*state(99))
        assert rig.boot() == state(earlier - 1)
        if byte % 32 == 0:
            rig.save(*state(100))
            assert rig.boot() == state(100)


def test_cut_after_cut_in_saves_of_any_size_never_loses_the_last_whole_one():
    rig, chance, last = after_saves(1), random.Random(1), state(0)
    for number in range(1, 300):
        new = state(number, chance.randint(1, 1016))
        rig.chip.cut_after = chance.randrange(1200)
        try:
            rig.save(*new)
            last = new
        except PowerCut:
            assert rig.boot() == last
    assert rig.boot() == last and rig.store.writes == 0


def test_wear_is_spread_even_over_restarts():
    rig = Rig()
    for number in range(127):
        rig.boot()
        rig.save(*state(number))
    assert rig.chip.wear == [12] * 127 + [1]


def test_a_cut_at_any_byte_of_carrying_a_save_over_loses_nothing():
    nvm = Esp32Nvm()
    Journal(nvm).save(*state(1, 60))
    for byte in range(5 + 125):  # The label, and the entry.
        rig = Rig(nvm=Esp32Nvm(nvm.data))
        rig.chip.cut_after = byte
        with pytest.raises(PowerCut):
            rig.boot()
        assert rig.boot() == state(1, 60)
    rig = Rig(nvm=nvm)
    nvm.cut_after = 100
    with pytest.raises(PowerCut):
        rig.boot()
    assert rig.boot() == state(1, 60)


@pytest.mark.parametrize("chip", [Rp2040Nvm, Esp32Nvm])
def test_the_newer_save_wins_however_the_chip_comes_and_goes(chip):
    rig = Rig(nvm=chip())
    for number, is_plugged in enumerate([False, True, True, False, True, False, False, True]):
        was_plugged, rig.is_plugged = rig.is_plugged, is_plugged
        is_out_of_reach = was_plugged and not is_plugged
        assert rig.boot()[0] == (None if is_out_of_reach else state(number - 1)[0])
        rig.save(state(number)[0])
    rig.is_plugged = False
    rig.boot()
    rig.is_plugged = True
    assert rig.boot()[0] == state(7)[0]


@pytest.mark.parametrize("place", [0, 31, 2000, 4063])
def test_a_chip_with_other_data_is_never_written(place):
    data = BLANK[:place] + b"x" + BLANK[place + 1 :]
    rig = after_saves(2, chip=data)
    assert (rig.boot(), rig.missing, rig.chip.data) == (state(1), ["eeprom"], data)


def test_a_chip_that_stops_taking_writes_is_reported_and_nvm_takes_the_save():
    rig = after_saves(2)
    rig.chip.is_protected = True
    rig.save(*state(2))
    assert (rig.notices, rig.store.writes) == (["no_eeprom"], 1)
    assert rig.boot() == state(2)
    assert rig.boot() == state(2)


def test_an_entry_that_would_overwrite_the_last_goes_to_nvm():
    rig = after_saves(0)
    phones = b"\x01\xdc\x05" + bytes(1504)
    rig.save(bytes(1000), phones)
    rig.save(b"x" * 1000, phones)
    assert (rig.notices, rig.store.writes, rig.boot()) == (["no_eeprom"], 1, (b"x" * 1000, phones))


def test_the_second_crash_sets_a_save_aside_over_restarts():
    rig = after_saves(3)
    for is_set_aside in (False, True):
        assert blame(rig.journal) == is_set_aside
        rig.journal.flush()
        assert rig.boot()[0] == (None if is_set_aside else state(2)[0])
