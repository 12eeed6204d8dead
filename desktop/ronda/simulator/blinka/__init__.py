"""Blinka's displayio, on the simulated buses, and mended where it differs from the board's."""
