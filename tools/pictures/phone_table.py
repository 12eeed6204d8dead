"""A simulated box with phones in Chromium, each a profile of its own, for pictures and tests."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, Self

from playwright.sync_api import Browser, Page, sync_playwright

from ronda.bridge import Bridge
from ronda.offboard import firmware_module
from ronda.simulator import Simulator

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Whatever a page or a redirect says, Chromium finds no other host, by name or by number.
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
WIDTH, HEIGHT = 360, 640
STEP_MS, MOST_STEPS = 20, 15
LOOK_SECONDS = 0.04
LOCK_SECONDS = 0.4  # The page ignores a tap for a little less after its buttons change.
PATIENCE_SECONDS = 30
MOST_PRESSES = 10  # to choose who begins


@contextmanager
def launch(program: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        flags = [*QUIET, ONLY_LOOPBACK, "--no-proxy-server"]
        with playwright.chromium.launch(executable_path=program, args=flags) as browser:
            yield browser


class BrowserTable:
    """One phone for each name, from seat 1. The box runs only while a method here waits."""

    def __init__(self, browser: Browser, names: Sequence[str], scale: float = 1) -> None:
        self.names = names
        self.faults: list[object] = []
        self.pages: dict[int, Page] = {}
        self._bridges: list[Bridge] = []
        self._reached = time.monotonic()
        with ExitStack() as stack:
            settings = {"RONDA_LANGUAGE": "en", "RONDA_PHONES": "true"}
            first_boot = {"RONDA_GAME": "dice", "RONDA_SEATS": len(names)}
            self.box = stack.enter_context(Simulator("esp32s3_tft", 1, None, settings, first_boot))
            for seat in range(1, len(names) + 1):
                self._bridges.append(stack.enter_context(Bridge(self.box)))
                profile = browser.new_context(
                    viewport={"width": WIDTH, "height": HEIGHT},
                    device_scale_factor=scale,
                    has_touch=True,
                    is_mobile=True,
                )
                self.pages[seat] = stack.enter_context(profile).new_page()
                self._open(self.pages[seat], self._bridges[-1].url)
            for seat, name in enumerate(names, start=1):
                self._sit(seat, name)
            self._stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def prompt(self) -> Any:
        return self.box.reporter.line()["prompt"]

    def run_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                texts = [page.inner_text("body") for page in self.pages.values()]
                raise TimeoutError(
                    f"{self.prompt} on the box, {texts} on phones\n{self.box.serial}"
                )
            time.sleep(LOOK_SECONDS)
            self._catch_up()

    def run_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.run_until(lambda: time.monotonic() >= end)

    def run_until_shown(self, seat: int, selector: str, visible: bool = True) -> None:
        self.run_until(lambda: self.pages[seat].locator(selector).first.is_visible() == visible)

    def tap(self, seat: int, *names: str) -> None:
        for name in names:
            button = self.pages[seat].get_by_role("button", name=name, exact=True)
            self.run_until(button.is_visible)
            self.run_for(LOCK_SECONDS)
            button.tap()

    def press_go(self) -> None:
        self.run_until(lambda: self.box.box.app.at_rest)
        self.box.down("go")
        self.box.up("go")

    def start(self, game: str, **options: str) -> None:
        """Past the menus, as `--game` does."""
        app, pack = self.box.box.app, firmware_module("core.options").with_value

        def begin() -> None:
            del self.box.box.step
            edition, packed = app.catalog().open(game), 0
            for key, value in options.items():
                packed = pack(edition.game_class.OPTIONS, packed, key, value)
            # The box's own copy: its classes are not those that this program has imported.
            load = vars(self.box.modules["__main__"])["__builtins__"]["__import__"]
            starting = load("core.starting", None, None, ["start"])
            starting.start(app.engine, edition, len(self.names), packed)

        self.box.box.step = begin  # The firmware runs only in its own thread.
        self.box.wait(50)

    def shake_cups(self) -> int:
        """Press GO until there are hidden dice, and give the seat that begins."""
        for _ in range(MOST_PRESSES):
            self.run_until(lambda: self.box.box.app.at_rest)
            is_the_shake = self.prompt["rule"] in ("opener", "starts")
            self.press_go()
            if is_the_shake:
                break
        self.run_until(lambda: self.prompt.get("ask") in ("action", "claim"))
        return int(self.box.reporter.line()["state"]["turn"])

    def dealt_to(self, seat: int) -> list[int]:
        return list(self.box.box.app.engine.view_for(seat - 1).hand)

    def dice_on_show(self, seat: int) -> list[int]:
        """By their pips."""
        dice = self.pages[seat].locator("#cup .die")
        return list(dice.evaluate_all("(dice) => dice.map((die) => die.children.length)"))

    @contextmanager
    def finger_on_cup(self, seat: int) -> Iterator[None]:
        page = self.pages[seat]
        self.run_until_shown(seat, "#cup")
        place = page.locator("#cup").bounding_box()
        assert place
        finger = {"x": place["x"] + place["width"] / 2, "y": place["y"] + place["height"] / 2}
        screen = page.context.new_cdp_session(page)
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        self.run_until_shown(seat, "#cup .die")
        yield
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.run_until_shown(seat, "#cup .die", visible=False)

    def _catch_up(self) -> None:
        """The box keeps pace with the pages' real timers, unless it has been left a long time."""
        before, self._reached = self._reached, time.monotonic()
        for _ in range(min(MOST_STEPS, round((self._reached - before) * 1000 / STEP_MS))):
            self.box.wait(STEP_MS)
            for bridge in self._bridges:
                bridge.pump()

    def _open(self, page: Page, url: str) -> None:
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on(
            "request", lambda sent: None if sent.url.startswith(url) else self.faults.append(sent)
        )
        # Not `goto`, which would wait for a box that is standing still.
        with page.expect_event("load") as loaded:
            page.evaluate("(url) => { setTimeout(() => location.assign(url)); }", url)

            def has_loaded() -> bool:
                page.wait_for_timeout(1)  # Playwright hears of events only inside its own calls.
                return loaded.is_done()

            self.run_until(has_loaded)

    def _sit(self, seat: int, name: str) -> None:
        page = self.pages[seat]
        self.run_until_shown(seat, "#seats button")
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Save").tap()
        self.run_for(0.1)
        page.locator("#seats button").nth(seat - 1).tap()
        self.run_until(lambda: self.box.box.app.phones.guests.guests[seat - 1].wants is not None)
        self.box.settle()
        self.press_go()
        self.run_until_shown(seat, "#scene")
