"""What stays in memory of a house-rule file: its steps, and where on the drive its texts are."""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Rules

# A byte-order mark, and the no-break, narrow and zero-width spaces that come with pasted text.
_BLANKS = (b"\xef\xbb\xbf", b"\xc2\xa0", b"\xe2\x80\xaf", b"\xe2\x80\x8b")


def tidy(line: bytes) -> str:
    """A line with single spaces and no comment. The # in "We are #1" begins none."""
    for blank in _BLANKS:
        line = line.replace(blank, b" ")
    text = b" ".join(line.split()).decode()
    return "" if text.startswith("#") else (text + " ").split(" # ")[0].strip(" ")


def parts(rule: str) -> "list[str]":
    """The steps, the title and the sentence in what follows a rule's colon."""
    if "#" in rule.split("|")[0]:
        rule = rule.split("#")[0]
    return [part.strip(" |") for part in (rule + "||").split("|", 2)]


class Deck:
    def __init__(self, path: str) -> None:
        self.path = path
        self.base = ""
        self.title = ""
        self.edition = 0
        self.rules: Rules = {}
        self.places: dict[str, tuple[int, int, int]] = {}  # by word: its line's start, size and CRC

    def texts(self, word: str) -> "tuple[str, str]":
        """A rule's title and sentence. Blank, and not another rule's, if the file has changed."""
        start, size, checksum = self.places[word]
        try:
            with open(self.path, "rb") as file:
                file.seek(start)
                line = file.read(size)
        except OSError:
            return "", ""
        if crc32(line) & 0xFFFF != checksum:
            return "", ""
        steps, title, sentence = parts(tidy(line).split(":", 1)[1])
        return title or steps, sentence
