"""Why the box has started, going by the chip and by notes that outlast a reset."""

import microcontroller
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from alarm import SleepMemory
    from nvm import ByteArray

# A note is one byte, with one of these in its high half and the count in its low half.
# Any other value was left by another program.
_CRASH = const(0xC0)
_BROWNOUT = const(0xB0)
_ASLEEP = const(0x5A)
_JOURNAL_BYTES = const(4096)  # The saves take this much of nvm.


def place() -> "tuple[ByteArray | SleepMemory, int]":
    """A byte that outlasts a reset. Raises ImportError on a chip that has none."""
    memory = microcontroller.nvm
    if memory and len(memory) > _JOURNAL_BYTES:  # An ESP32's reset clears its sleep memory.
        return memory, _JOURNAL_BYTES
    import alarm

    return alarm.sleep_memory, 0


def last() -> "tuple[int, bool]":
    """The safe modes since the box was last used, and whether the last came of a brownout."""
    try:
        memory, index = place()
    except ImportError:
        return 0, False
    kind = memory[index] & 0xF0
    return memory[index] & 0x0F if kind in (_CRASH, _BROWNOUT) else 0, kind == _BROWNOUT


def note(count: int, brownout: bool = False) -> None:
    memory, index = place()
    memory[index] = count and count | (_BROWNOUT if brownout else _CRASH)


def note_sleep() -> None:
    import alarm

    alarm.sleep_memory[1] = _ASLEEP


def started_by() -> str:
    """One of the causes that `Parts` lists. Ask only once, as it clears the spent notes."""
    try:
        import alarm

        slept = alarm.sleep_memory[1] == _ASLEEP or alarm.wake_alarm is not None
        alarm.sleep_memory[1] = 0
    except ImportError:
        slept = False
    count, brownout = last()
    run, reset = supervisor.runtime.run_reason, microcontroller.cpu.reset_reason
    resets = microcontroller.ResetReason
    if run == supervisor.RunReason.SUPERVISOR_RELOAD:
        return "wake"  # The firmware restarted itself, as it does after a sleep on USB.
    # After a file was edited, the reset reason is that of an earlier start.
    if run == supervisor.RunReason.STARTUP:
        if reset == resets.WATCHDOG:
            return "hang"
        if slept and reset in (resets.DEEP_SLEEP_ALARM, resets.SOFTWARE):
            return "wake"  # An RP2040 leaves deep sleep by resetting itself.
        if count and reset == resets.SOFTWARE:
            return "brownout" if brownout else "crash"
    if count:
        note(0)
    return "power"
