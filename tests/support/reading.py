"""What a party reads: pages and phones' sheets straight from the engine, with no box between."""

from contextlib import chdir
from functools import cache

from ronda.screen_text import shown, words_of
from support.screen_check import ROOT, each_page
from support.stand_in_display import OLED
from ui.page import Cursor
from ui.pages import page_for
from ui.voice import Voice
from ui.words import Words

LANGUAGES = ("en", "es", "nb", "vi")


@cache
def _words(language):
    return Words(language, "lib/phones/words", 1000)


def voice_of(party, language="en", names=()):
    with chdir(ROOT):
        return Voice(_words(language), names, party.engine)


def page_of(voice, **moved):
    """The page as it comes up, or with these fields of the cursor moved."""
    cursor, view = Cursor(), voice.engine.view
    cursor.choice = view.prompt.likeliest
    if view.prompt.waiting_for:
        cursor.holder, cursor.lap = view.prompt.waiting_for[0], view.prompt.answerers
    vars(cursor).update(moved)
    with chdir(ROOT):
        return page_for(voice, view, cursor)


def said(page):
    return "\n".join((page.title, page.headline, page.body))


def first_screenful(page):
    """The words on the OLED, which is the smallest display, on one line."""
    return " ".join(" ".join(words_of(shown(next(each_page(page, OLED))))).split())
