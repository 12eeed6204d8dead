"""After a brownout, let the battery recover and start again. Other safe modes need the owner."""

import time

import supervisor

# CircuitPython waits 5 s for USB before it sleeps, and the alarm must come after that.
RECOVERY_SECONDS = 8

if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    import alarm

    # Nothing else sets a time alarm, so hw/setup.py knows a brownout by it.
    recovered = alarm.time.TimeAlarm(monotonic_time=time.monotonic() + RECOVERY_SECONDS)
    alarm.exit_and_deep_sleep_until_alarms(recovered)
