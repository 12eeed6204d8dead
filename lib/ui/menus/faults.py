"""Notices about an owner's words and names: one a file, at power-on or when it is chosen."""

from binascii import crc32

from heap import unload, unload_named
from ui.languages import FALLBACK, FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.shell import Shell

# A flash lists the CRC-32 of each file of words that it writes. Those need no proofreading.
SHIPPED_SUMS = "lib/ui/word-sums.txt"


def at_power_on(shell: "Shell") -> None:
    words = shell.words
    for code in [FALLBACK] + [words.code] * (words.code != FALLBACK):
        proofread(shell, FOLDER, code)
    for name in ["my-words"] + [words.game] * bool(words.game):
        proofread(shell, "games", name)
    if shell.settings.names:
        from ui import namesakes

        unload(namesakes)
        shared = ", ".join(namesakes.shared(shell.settings.names))
        if shared:
            shell.notify("namesakes", shared)


def proofread(shell: "Shell", folder: str, name: str) -> None:
    """Show a file's first fault, on the serial console too."""
    path = f"{folder}/{name}.txt"
    if _is_sound(path, must_exist=folder == FOLDER):
        return
    from ui.proofreader import faults

    unload_named("ui.proofreader ui.word_files")
    found = faults(shell.words, path, shell.parts.system.feed_watchdog)
    for fault in found:
        found.close()
        message = fault.worded(shell.words.say)
        print(message)
        shell.notify("deck", message)


def _is_sound(path: str, must_exist: bool) -> bool:
    """Whether that can be told without reading its lines."""
    for ending in ("", ".txt"):
        try:
            with open(path + ending, "rb") as file:
                # One block, used again: on a full heap, each new one could take a collection.
                total, block = 0, memoryview(bytearray(256))
                while (size := file.readinto(block)) and file.tell() < 1 << 17:
                    total = crc32(block[:size], total)
            break
        except OSError:
            pass
    else:
        return not must_exist
    try:
        with open(SHIPPED_SUMS, "rb") as file:
            return str(total).encode() in file.read().split()
    except OSError:
        return False
