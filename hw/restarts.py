"""Notes that outlast a reset: how many safe modes came in a row, and whether the box slept."""

import microcontroller
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from alarm import SleepMemory
    from nvm import ByteArray

# A note is one byte, with one of these in its high half and the count in its low half.
# Any other value was left by another program.
CRASH = 0xC0
BROWNOUT = 0xB0
_ASLEEP = const(0x5A)
_JOURNAL_BYTES = const(4096)  # The saves take this much of nvm.


def _place() -> "tuple[ByteArray | SleepMemory, int]":
    """A byte that outlasts a reset. Raises ImportError on a chip that has none."""
    memory = microcontroller.nvm
    if memory and len(memory) > _JOURNAL_BYTES:  # An ESP32's reset clears its sleep memory.
        return memory, _JOURNAL_BYTES
    import alarm

    return alarm.sleep_memory, 0


def last() -> "tuple[int, int]":
    """The kind of the last safe mode, and how many there were since the box was last used."""
    try:
        memory, index = _place()
    except ImportError:
        return 0, 0
    note = memory[index]
    return (note & 0xF0, note & 0x0F) if note & 0xF0 in (CRASH, BROWNOUT) else (0, 0)


def note(kind: int, count: int) -> None:
    memory, index = _place()
    memory[index] = kind | count


def note_sleep() -> None:
    import alarm

    alarm.sleep_memory[1] = _ASLEEP


def slept() -> bool:
    """Whether the last run ended in deep sleep. It says so only once."""
    try:
        import alarm
    except ImportError:
        return False
    asleep = alarm.sleep_memory[1] == _ASLEEP
    alarm.sleep_memory[1] = 0
    return asleep or alarm.wake_alarm is not None
