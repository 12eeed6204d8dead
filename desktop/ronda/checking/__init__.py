"""What `ronda check` looks for in an owner's files."""
