"""The box's page in Chromium, with the simulator running behind it in real time."""

import threading
from contextlib import contextmanager

from ronda.bridge import Bridge


class Running:
    """`with running.paused(): ...` gives the test the simulator, which has one driver at a time."""

    def __init__(self, box):
        self.bridge = Bridge(box)
        self._stop = threading.Event()
        self._start()

    def _start(self):
        self._stop.clear()
        self._thread = threading.Thread(target=self.bridge.run, args=(self._stop.is_set, 600))
        self._thread.start()

    def halt(self):
        self._stop.set()
        self._thread.join()

    @contextmanager
    def paused(self):
        self.halt()
        try:
            yield
        finally:
            self._start()


@contextmanager
def browser_phone(browser, box, width=320, height=568):
    """The page and what runs the box. The page may log no error, and ask nothing of elsewhere."""
    running, faults = Running(box), []
    size = {"width": width, "height": height}
    try:
        with browser.new_context(viewport=size, has_touch=True, is_mobile=True) as context:
            page, url = context.new_page(), running.bridge.url
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda message: "Policy" in message.text and faults.append(message))
            page.on("request", lambda asked: asked.url.startswith(url) or faults.append(asked))
            page.goto(url)
            yield page, running
    finally:
        running.halt()
        running.bridge.close()
    assert not faults
