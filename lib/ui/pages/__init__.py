"""The pages of a game, for the box and for phones alike. `ui.pages.select.page_for` makes them.

The headline is the thing to do now, with the name of whoever must do it. The title is the reason.
Each kind of prompt has a module, so a game loads only those that it needs.
"""
