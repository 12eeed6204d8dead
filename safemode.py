"""Leaves safe mode by restarting. It gives up after three tries with no play between them."""

import time

import microcontroller
import supervisor

from hw import restarts

MOST_IN_A_ROW = 3
RECOVERY_SECONDS = 8

if supervisor.runtime.ble_workflow:  # Safe mode skips boot.py, which otherwise turns this off.
    supervisor.runtime.ble_workflow = False

brownout = supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT
count = restarts.last()[0]
if count < MOST_IN_A_ROW:
    if brownout:
        # Let the cell recover before the note is written. Deep sleep will not do for that: with a
        # computer connected it is only pretended, and it ends in safe mode again.
        display = supervisor.runtime.display
        if display:
            display.brightness = 0  # type: ignore[union-attr]
        time.sleep(RECOVERY_SECONDS)
    restarts.note(count + 1, brownout)
    microcontroller.reset()
elif brownout:
    import alarm

    alarm.exit_and_deep_sleep_until_alarms()  # Spare the cell until the power is switched.
