"""The one box that all open pages share. It takes their messages and sends them frames."""

import argparse
import asyncio
import contextlib
import re
import time
from typing import Any

from aiohttp import web

from ronda.errors import RondaError
from ronda.simulator.commands import BUTTONS
from ronda.start_flags import BOARDS
from ronda.web import names
from ronda.web.live import Frame, LiveBox
from ronda.web.phones import PhoneRack

FRAME_SECONDS = 1 / 30


class Page:
    """An open page, with the buttons that it holds down and the view that it has."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self.down: set[str] = set()
        self._view: dict[str, Any] = {}

    async def show(self, frame: Frame) -> None:
        changes = {key: value for key, value in frame.view.items() if self._view.get(key) != value}
        self._view = frame.view
        if news := changes | frame.events:
            await self.send(news)

    async def send(self, message: dict[str, Any]) -> None:
        with contextlib.suppress(ConnectionError):  # It has just been closed.
            await self.socket.send_json(message)


class Table:
    def __init__(self, start: argparse.Namespace) -> None:
        self.pages: set[Page] = set()
        self.origins = ""  # The page's own, which may show a phone in a frame.
        self._start = start
        self._box = LiveBox(start)
        # The box runs in a thread, so that presses are timed as they come, not as it gets to them.
        self._inbox: asyncio.Queue[tuple[Page, object, float]] = asyncio.Queue()
        self._box_free = asyncio.Lock()

    @property
    def phones(self) -> PhoneRack:
        return self._box.phones

    def close(self) -> None:
        self.phones.close()
        self._box.close()

    def join(self, page: Page) -> None:
        self.pages.add(page)

    def leave(self, page: Page) -> None:
        self.pages.discard(page)
        self.receive(page, {"do": "leave"})

    def receive(self, page: Page, message: object) -> None:
        self._inbox.put_nowait((page, message, time.monotonic()))

    async def presses(self) -> str:
        async with self._box_free:
            return self._box.recording.text()

    async def run(self) -> None:
        """The box's clock runs only while a page is open, or real phones may call."""
        while True:
            try:
                async with asyncio.timeout(FRAME_SECONDS):
                    page, message, moment = await self._inbox.get()
                async with self._box_free:
                    await asyncio.to_thread(self._act, page, message, moment)
            except TimeoutError:
                pass
            except RondaError as error:
                await page.send({"refused": str(error)})
            if (self.pages or self.phones.serves_real_phones) and self._inbox.empty():
                async with self._box_free:
                    frame = await asyncio.to_thread(self._next_frame, time.monotonic())
                for viewer in list(self.pages):
                    await viewer.show(frame)

    def _next_frame(self, moment: float) -> Frame:
        self._box.run_until(moment)
        return self._box.frame()

    def _act(self, page: Page, message: object, moment: float) -> None:
        match message:
            case {"do": "down", "button": button} if button in BUTTONS:
                page.down.add(button)
                self._box.move(button, True, moment)
            case {"do": "up", "button": button} if button in BUTTONS:
                page.down.discard(button)
                self._box.move(button, False, moment)
            case {"do": "leave"}:
                for button in page.down:
                    self._box.move(button, False, moment)
            case {"do": "shake"}:
                self._box.shake(moment)
            case {"do": "cut"}:
                self._box.cut(moment)
            case {"do": "add_phone"}:
                self.phones.add(self.origins)
            case {"do": "remove_phone", "url": str(url)}:
                self.phones.remove(url)
            case {"do": "start", "board": board, "names": str(typed)} if board in BOARDS:
                self._start_afresh(board, typed)
            case _:
                raise RondaError("The simulator did not understand that message.")

    def _start_afresh(self, board: str, typed: str) -> None:
        if fault := names.fault(typed):  # A slip in the names must not cost the game in progress.
            raise RondaError(fault)
        start = argparse.Namespace(**vars(self._start) | {"board": board})
        others = [pair for pair in start.set if not re.match(r"(?i)(ronda_)?names\s*=", pair)]
        start.set = [*others, f"RONDA_NAMES={names.tidy(typed)}"]
        old, self._box = self._box, LiveBox(start, self.phones)
        old.close()
