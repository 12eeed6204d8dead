"""Plays the real firmware in the simulator, for the documentation and for tests/languages."""
