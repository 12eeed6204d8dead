"""The meter: the flashed firmware on a 32-bit MicroPython, with its heap and stack measured."""
