"""Makes the documentation's pictures and the tests' references, by playing the real firmware."""

import argparse
from pathlib import Path

from pictures import films, sheets, shots
from pictures.tour import languages

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
REFERENCES = ROOT / "tests" / "languages" / "references"


def make_pictures() -> None:
    pictures = dict(shots.references())
    REFERENCES.mkdir(exist_ok=True)
    for name, picture in pictures.items():
        picture.save(REFERENCES / name, optimize=True)
    sheets.manual_sheet(pictures).save(IMAGES / "screens.png", optimize=True)
    films.save_gif(films.a_few_throws(), IMAGES / "ronda.gif")
    for name, frames in films.ring_looks():
        films.save_gif(frames, IMAGES / name)
    print(f"Wrote the pictures in {IMAGES} and {REFERENCES}")


def make_contact_sheets(folder: Path, codes: list[str]) -> None:
    for code in codes:
        for name, sheet in sheets.contact_sheets(code):
            sheet.save(folder / name)
            print(folder / name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--contact-sheets",
        type=Path,
        metavar="FOLDER",
        help="instead, write sheets of every prompt and menu into this folder",
    )
    parser.add_argument(
        "--language", action="append", choices=languages(), help="only this one's contact sheets"
    )
    arguments = parser.parse_args()
    if not arguments.contact_sheets:
        if arguments.language:
            parser.error("--language goes with --contact-sheets")
        make_pictures()
        return
    try:
        arguments.contact_sheets.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot make the folder: {error}")
    make_contact_sheets(arguments.contact_sheets, arguments.language or languages())


if __name__ == "__main__":
    main()
