"""The journal, on each chip's simulated nvm."""

import random
import struct
import tracemalloc
import zlib

import pytest

from box.journal import Journal
from box.startup import blame, scan
from ronda.simulator.nvm import Esp32Nvm, Rp2040Nvm
from ronda.simulator.signals import PowerCut

CHIPS = [Rp2040Nvm, Esp32Nvm]


def boot(nvm):
    journal = Journal(nvm)
    scan(journal)
    return journal


def payload(number, length=488):
    return random.Random(number).randbytes(length)


def after_saves(chip, payloads):
    nvm = chip()
    journal = boot(nvm)
    for each in payloads:
        journal.save(each)
    return nvm


def every_cut(chip, earlier, new):
    """The memory that a cut at each byte of one more save leaves, until the save gets through."""
    before = bytes(after_saves(chip, earlier).data)
    for programmed in range(20_000):
        nvm = chip(before)
        journal = boot(nvm)
        nvm.cut_after = programmed
        try:
            journal.save(new)
        except PowerCut:
            yield nvm
        else:
            assert programmed >= len(new)
            return
    pytest.fail("the save never got through")


@pytest.mark.parametrize("chip", CHIPS)
def test_a_new_chip_has_no_save(chip):
    assert boot(chip()).saved is None


@pytest.mark.parametrize("chip", CHIPS)
def test_each_save_is_read_back_after_a_restart(chip):
    nvm = chip()
    lengths = random.Random(1)
    for number in range(200):
        saved = payload(number, lengths.randint(1, 488))
        boot(nvm).save(saved)
        assert boot(nvm).saved == saved


def test_a_record_is_laid_out_as_documented():
    body = b"\x01\x00\x03\x00abc"
    expected = body + struct.pack("<I", zlib.crc32(body))
    assert after_saves(Rp2040Nvm, [b"abc"]).data == expected.ljust(4096, b"\xff")


def test_a_checksum_that_ends_like_erased_flash_is_still_read():
    ending_in_ff = next(
        data
        for data in (struct.pack("<H", number) for number in range(9999))
        if zlib.crc32(b"\x01\x00\x02\x00" + data) >> 24 == 0xFF
    )
    nvm = after_saves(Rp2040Nvm, [ending_in_ff])
    assert boot(nvm).saved == ending_in_ff
    boot(nvm).save(b"next")
    assert (boot(nvm).saved, nvm.erases) == (b"next", 0)


@pytest.mark.parametrize("earlier", [1, 7])
@pytest.mark.parametrize("new", [payload(99), b"\xff" * 40, bytes(40)], ids=["any", "ff", "00"])
def test_a_cut_in_an_rp2040_append_leaves_the_save_before_or_the_new_one(earlier, new):
    old = [payload(number) for number in range(earlier)]
    for nvm in every_cut(Rp2040Nvm, old, new):
        assert nvm.erases == 0
        journal = boot(nvm)
        assert journal.saved in (old[-1], new)
        journal.save(b"later")
        assert boot(nvm).saved == b"later"


@pytest.mark.parametrize(("chip", "earlier"), [(Rp2040Nvm, 8), (Esp32Nvm, 1), (Esp32Nvm, 8)])
def test_a_cut_in_an_erase_never_brings_back_a_wrong_save(chip, earlier):
    old = [payload(number) for number in range(earlier)]
    new = payload(99)
    # Most cuts leave the same bytes, so read each outcome once.
    for remains in {bytes(nvm.data) for nvm in every_cut(chip, old, new)}:
        nvm = chip(remains)
        journal = boot(nvm)
        assert journal.saved in (None, old[-1], new)
        journal.save(b"later")
        assert boot(nvm).saved == b"later"


def test_damage_in_the_middle_does_not_bring_back_an_old_save():
    saves = [payload(number, 30) for number in range(6)]
    whole = after_saves(Rp2040Nvm, saves).data
    for offset in range(6 * 38):
        # A damaged length is another matter: it can claim all that follows, as a torn write does.
        if offset % 38 in (2, 3):
            continue
        damaged = bytearray(whole)
        damaged[offset] ^= 0x10
        expected = saves[-2] if offset >= 5 * 38 else None
        assert boot(Rp2040Nvm(damaged)).saved == expected


def test_another_programs_bytes_are_no_save():
    nvm = Rp2040Nvm(payload(5, 4096))
    journal = boot(nvm)
    assert journal.saved is None
    journal.save(b"ours")
    assert boot(nvm).saved == b"ours"


@pytest.mark.parametrize("restarts", [False, True])
def test_the_rp2040_erases_at_most_once_in_eight_of_the_largest_saves(restarts):
    nvm = Rp2040Nvm()
    journal = boot(nvm)
    erases = [0]
    for number in range(100):
        (boot(nvm) if restarts else journal).save(payload(number))
        erases.append(nvm.erases)
    assert nvm.erases > 0
    assert max(after - before for before, after in zip(erases, erases[8:], strict=False)) == 1


@pytest.mark.parametrize("chip", CHIPS)
def test_each_save_is_one_write_and_at_most_one_erase(chip):
    nvm = chip()
    journal = boot(nvm)
    for number in range(1, 30):
        erases = nvm.erases
        journal.save(payload(number))
        assert (nvm.writes, nvm.erases - erases) in ((number, 0), (number, 1))
    assert nvm.erases >= 3


def test_the_journal_keeps_no_copy_of_the_sector_or_of_a_save():
    store, saves = bytearray(b"\xff" * 4096), [payload(number) for number in range(20)]
    tracemalloc.start()
    try:
        journal = boot(store)
        for each in saves:
            journal.save(each)
        kept, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert journal.saved == saves[-1]
    assert kept < len(saves[-1])
    assert peak < 3 * 4096


@pytest.fixture
def no_large_gap(monkeypatch):
    def no_room(_):
        raise MemoryError

    monkeypatch.setattr("box.journal.bytearray", no_room, raising=False)


def test_with_no_gap_for_the_sector_a_save_is_still_one_write(no_large_gap):
    nvm = after_saves(Rp2040Nvm, [payload(number) for number in range(9)])
    assert (boot(nvm).saved, nvm.writes, nvm.erases) == (payload(8), 9, 1)
    boot(nvm).save(b"later")
    assert (boot(nvm).saved, nvm.writes) == (b"later", 10)


def test_with_no_gap_a_cut_never_brings_back_an_old_save(no_large_gap):
    cuts = every_cut(Rp2040Nvm, [payload(number) for number in range(8)], payload(8))
    assert {boot(nvm).saved for nvm in cuts} == {None, payload(8)}


def test_the_phones_record_goes_into_the_same_write_and_spares_the_count_of_safe_modes():
    nvm, phones = Esp32Nvm(), b"\x01\x03\x00Ana1234"
    nvm.data[4096:4200] = b"\xc2" + b"x" * 103
    boot(nvm).save(b"game", phones)
    assert (boot(nvm).saved, boot(nvm).phones, nvm.writes) == (b"game", phones, 1)
    assert nvm.data[4096:].rstrip(b"\0") == b"\xc2" + phones


@pytest.mark.parametrize("chip", CHIPS)
def test_an_unchanged_save_is_not_written_again(chip):
    nvm = after_saves(chip, [b"same"])
    writes = nvm.writes
    boot(nvm).save(b"same")
    assert nvm.writes == writes


def test_too_large_a_save_is_refused_and_the_last_one_kept():
    nvm = after_saves(Rp2040Nvm, [b"kept"])
    with pytest.raises(ValueError, match="too large"):
        boot(nvm).save(bytes(1017))
    assert boot(nvm).saved == b"kept"


@pytest.mark.parametrize("chip", CHIPS)
def test_the_second_crash_sets_a_save_aside_even_over_restarts(chip):
    nvm = after_saves(chip, [b"older", b"poison"])
    assert not blame(boot(nvm))
    assert boot(nvm).saved == b"poison"
    boot(nvm).save(b"poison")
    assert blame(boot(nvm))
    assert boot(nvm).saved is None
    assert not blame(boot(nvm))


def test_a_new_save_starts_without_crashes():
    journal = boot(Rp2040Nvm())
    for number in range(3):
        journal.save(payload(number))
        assert not blame(journal)
