"""What the box does first, by why it started. It runs once, and is then unloaded."""

from engine.loading import borrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from box.loop import Box


def begin(box: "Box") -> None:
    parts, app = box.parts, box.app
    cause = parts.started_by
    # With no save to blame a hang would come again, and endless resets keep USB from working.
    if cause != "hang" or box.journal.saved:
        parts.system.start_watchdog()

    if cause == "hang":
        print("The watchdog restarted the box after a hang.")
        box.recover()
    elif cause == "brownout":
        # The supply could not carry the ring. Ask half as much of it until the next start.
        parts.ring.milliamps = (parts.ring.milliamps + parts.ring.count) // 2
        box.start(resume=True)
        app.notify("brownout")
    elif cause == "wake":
        box.start(resume=True)
    else:
        box.start(resume=False)
        if parts.right_held:
            with borrow("box.wiring_test") as wiring_test:
                wiring_test.run(box)
            box.start(resume=False)
        _report_faults(box)
    box.power.read_battery(warn=cause != "wake")


def _report_faults(box: "Box") -> None:
    """On the serial console too, as the fault may be the display."""
    for key, value in box.settings.faults:
        print("Bad setting:", key, "=", value)
        box.app.notify("bad_setting", f"{key} = {value}")
    for part in box.parts.missing:
        print("Not found:", part)
        box.app.notify("no_" + part)
