import contextlib
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.sim_server import sim_server

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools"))


@pytest.fixture
def visit(browser):
    """Opens the page on a new box. No page may log an error, or ask for anything elsewhere."""
    faults = []
    with contextlib.ExitStack() as stack:

        def open_page(*flags, script="", **device):
            address = stack.enter_context(sim_server("--seed", "1", "--language", "en", *flags))
            page = stack.enter_context(browser.new_context(**device)).new_page()
            ours = ("http://127.0.0.1:" if "--phones" in flags else address, "data:")
            page.add_init_script(script)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda entry: entry.type == "error" and faults.append(entry.text))
            page.on("request", lambda r: r.url.startswith(ours) or faults.append(r))
            page.goto(address)
            expect(page.locator("#announcement")).not_to_be_empty()
            return page

        yield open_page
    assert not faults
