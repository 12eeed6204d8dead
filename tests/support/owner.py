"""An owner's files on a drive, and a look at the box that has them."""

from ronda.cli import main


def put(drive, files):
    for name, content in files.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return drive


def choose(box, *path):
    for choice in path:
        for _ in range(2 * len(box.line()["prompt"]["choices"])):
            if box.line()["prompt"]["cursor"] == choice:
                break
            box.press("right")
        assert box.line()["prompt"]["cursor"] == choice
        box.press("go")


def text(box):
    return " ".join(box.line()["text"])


def checked(drive, capsys):
    """The faults that `ronda check` prints."""
    capsys.readouterr()
    status = main(["check", str(drive)])
    faults = capsys.readouterr().out.split(f"{drive}: ")[0].splitlines()
    notes = ("are untranslated", "the row of hints holds")
    faults = [fault for fault in faults if not any(note in fault for note in notes)]
    assert status == bool(faults)
    return faults


def notices(box):
    """The text of each notice that is up, pressed away."""
    told = []
    while box.line()["prompt"].get("ask") == "notice":
        told.append(box.box.app.page.body)
        box.press("go")
    return told
