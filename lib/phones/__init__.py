"""Phones as further clients of the engine. Start reading at `phones.service.Phones`.

Only boards with a radio have this package. docs/phones.md describes it.
"""
