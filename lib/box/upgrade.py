"""Brings a save of format 1 up to today's. The box imports this only when it finds one."""

from core.table import fingerprint
from format1.games import WITH_STATE, name_state
from format1.records import Save
from whole_files import DeckError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from box.catalog import Catalog
    from core.engine import Edition
    from core.game import Hash


def convert(saved: bytes, catalog: "Catalog", sha256: "Hash") -> bytes:
    """A broken save comes back as it is, and so gets the message for an unknown format."""
    try:
        save = Save(saved)
        save.keep_suggested_rule(sha256)
        edition = _edition(save.play.game, catalog)
        if edition:
            name_state(save, edition)
        return save.pack()
    except (ValueError, IndexError):
        return saved


def _edition(game: int, catalog: "Catalog") -> "Edition | None":
    """None if its state stays where it is, or if it cannot be resumed anyway."""
    for name in catalog.built_in:
        if fingerprint(name) == game:
            return catalog.open(name) if name in WITH_STATE else None
    try:
        decks = [name for name in catalog.decks() if fingerprint(name) == game]
        return catalog.open(decks[0]) if decks else None
    except DeckError:
        return None
