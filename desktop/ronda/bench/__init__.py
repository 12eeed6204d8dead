"""The measurements behind `ronda bench`."""
