"""The box's words and people's names, in the language of each phone."""

from core.table import MOST_SEATS
from lines import is_text, plain
from phones.phone_voice import PhoneVoice
from ui.word_files import load
from ui.words import Words
from whole_files import each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from phones.guests import GuestList
    from ui.app import App
    from ui.voice import Voice

FOLDER = "lib/phones/words"
_MOST_PLACES = 600  # Ten phones ask for the same lines, and a board with a radio has room for them.


class Voices:
    def __init__(self, app: "App", guests: "GuestList") -> None:
        self._app, self._guests = app, guests
        self._words: dict[str, Words] = {}
        self._voices: dict[str, Voice] = {}
        self._made_for: object = None

    def words(self, code: str = "") -> Words:
        """In the box's language, unless another is given. Each is opened when first wanted."""
        code, edition = code or self._app.words.code, self._app.engine.edition
        if code not in self._words:
            self._words[code] = Words(code, FOLDER, _MOST_PLACES)
        self._words[code].use(game=edition.base if edition else "")
        return self._words[code]

    def voice(self, code: str = "") -> "Voice":
        """A voice is kept until a name changes, since telling namesakes apart takes time."""
        words, state = self.words(code), (self._app.engine, self._guests.version)
        if state != self._made_for:
            self._made_for, self._voices = state, {}
        if words.code not in self._voices:
            self._voices[words.code] = PhoneVoice(words, self.names(), self._app.engine)
        return self._voices[words.code]

    def name_of(self, person: int) -> str:
        """What they typed, or else what settings.toml calls them."""
        given = self._app.settings.names
        return self._guests.names[person] or (given[person] if person < len(given) else "")

    def names(self) -> "list[str]":
        names = list(map(self.name_of, range(MOST_SEATS)))
        while names and not names[-1]:
            names.pop()
        return names


def keys_in(path: str) -> "list[str]":
    """The keys of a file's lines, in their order. A file that is not there has none."""
    file, keys = load(path), []
    if file:
        with file:
            for _, _, line in each_line(file):
                key, equals, _ = plain(line).partition(b"=")
                if equals and key and not key.startswith(b"#") and is_text(key):
                    keys.append(key.strip().decode())
    return keys
