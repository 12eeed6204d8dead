"""Turning the firmware into a drive's files, and putting them on a CIRCUITPY drive."""
