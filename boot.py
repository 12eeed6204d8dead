"""Runs at each start and wake. It prints nothing, as new output rewrites a file on the drive."""

import supervisor

supervisor.status_bar.display = False
