import pytest

from ronda.simulator.nvm import Esp32Nvm, Rp2040Nvm
from ronda.simulator.signals import PowerCut


def test_rp2040_erases_only_to_overwrite_and_keeps_the_rest():
    nvm = Rp2040Nvm()
    nvm[0:3] = b"abc"
    nvm[3:6] = b"def"
    assert nvm.erases == 0
    nvm[1] = ord("X")
    assert (nvm.erases, nvm[0:7], len(nvm)) == (1, b"aXcdef\xff", 4096)


@pytest.mark.parametrize("done", range(4))
def test_rp2040_cut_in_an_append_leaves_the_first_bytes(done):
    nvm = Rp2040Nvm()
    nvm[0:2] = b"ok"
    nvm.cut_after = done
    with pytest.raises(PowerCut):
        nvm[2:6] = b"abcd"
    assert nvm[0:6] == (b"ok" + b"abcd"[:done]).ljust(6, b"\xff")


def test_rp2040_cut_after_an_erase_loses_what_was_not_written_back():
    nvm = Rp2040Nvm()
    nvm[0:4] = b"abcd"
    nvm.cut_after = 2
    with pytest.raises(PowerCut):
        nvm[0:1] = b"X"
    assert nvm[0:4] == b"Xb\xff\xff"


def test_the_count_runs_on_over_writes_and_cuts_once():
    nvm = Rp2040Nvm()
    nvm.cut_after = 2
    nvm[0:2] = b"ab"
    with pytest.raises(PowerCut):
        nvm[2:4] = b"cd"
    nvm[4:6] = b"ef"
    assert nvm[0:6] == b"ab\xff\xffef"


@pytest.mark.parametrize("done", [0, 1, 8191])
def test_esp32_erases_at_every_write_and_a_cut_leaves_zeros(done):
    nvm = Esp32Nvm()
    nvm[0:2] = b"ab"
    nvm[4096:4098] = b"cd"
    assert (nvm.erases, nvm[0:3]) == (2, b"ab\0")
    nvm.cut_after = done
    with pytest.raises(PowerCut):
        nvm[0:1] = b"X"
    assert nvm[:] == bytes(8192)


def test_nvm_cannot_grow_or_be_read_past_its_end():
    nvm = Rp2040Nvm()
    with pytest.raises(ValueError, match="different lengths"):
        nvm[4095:4097] = b"ab"
    with pytest.raises(IndexError):
        nvm[4096]


def test_a_cut_write_reboots_the_board_and_no_finally_block_can_write(sketch):
    simulator = sketch("""
        import time
        from microcontroller import nvm
        if nvm[0] == 255:
            time.sleep(10)
            try:
                nvm[0:4] = b"abcd"
            finally:
                nvm[8] = 0
    """)
    simulator.nvm.cut_after = 2
    simulator.wait(10_000)
    assert (simulator.boots, simulator.nvm[0:9]) == (2, b"ab" + b"\xff" * 7)
