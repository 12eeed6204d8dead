"""Runs at each start and wake. It prints nothing, as new output rewrites a file on the drive."""

import supervisor

supervisor.status_bar.display = False

# On an ESP32-S3, a press of D0 during the start opens the drive to anyone in Bluetooth range.
# A board without that service raises an error if this is set, and so it is read first.
if supervisor.runtime.ble_workflow:
    supervisor.runtime.ble_workflow = False
