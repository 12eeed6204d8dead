"""The page of the table menu's "Phones": the two QR codes, and the two things to change."""

from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.radio import Radio
    from phones.record import Record
    from ui.app import App
    from ui.page import Page, PageMaker


def codes_page(app: "App", radio: "Radio", record: "Record") -> "PageMaker":
    words, codes = app.words, {}

    def preview(page: "Page", choice: str) -> None:
        with_phones = [guest.person for guest in record.guests.seated]
        page.lights += [("choice", app.engine.table.seated), ("cue", with_phones)]
        if choice == "join":
            text = f"WIFI:T:WPA;S:{record.network};P:{record.password};;"
            lines = [page.headline, record.network, page.body, record.password]
        elif choice == "page":
            text, lines = f"http://{radio.address}/", [page.headline, radio.address]
        else:
            return
        if app.parts.display and choice not in codes:  # A code takes some tenths of a second.
            display = app.parts.display
            side = min(display.height, display.width * 9 // 16)  # The rest is for its words.
            codes[choice] = radio.phone_support.qr_code(text, side)
        page.title, page.headline, page.body, page.place = "", "", "\n".join(lines), None
        page.art, page.hints = ("code", codes.get(choice)), words.texts("box.code_hints")

    choices, title = ["join", "page", "password", "off"], words.say("box.menu")
    return choose(
        app, "phones", choices, lambda key: words.texts("box." + key), preview, title=title
    )
