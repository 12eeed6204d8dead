"""What `ronda check` looks for in an owner's files."""


class Note(str):
    """A message that the owner should see, about something that is not a fault."""
