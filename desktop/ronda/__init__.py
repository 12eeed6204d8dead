"""The `ronda` command: everything that runs on a computer and never on the board."""
