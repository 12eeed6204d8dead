"""A line of a house-rule file as text, and a rule as its parts."""

# A tab, a byte-order mark, and the no-break, narrow and zero-width spaces of pasted text.
_BLANKS = (b"\t", b"\xef\xbb\xbf", b"\xc2\xa0", b"\xe2\x80\xaf", b"\xe2\x80\x8b")


def tidy(line: bytes) -> str:
    """A line with single spaces and no comment. The # in "We are #1" begins none."""
    for blank in _BLANKS:
        line = line.replace(blank, b" ")
    while b"  " in line:  # split() would make an object of every word
        line = line.replace(b"  ", b" ")
    text = line.strip().decode()
    return "" if text.startswith("#") else (text + " ").split(" # ")[0].strip(" ")


def parts(rule: str) -> "list[str]":
    """The steps, the title and the sentence in what follows a rule's colon."""
    if max(rule.encode() + b" ") > 0xE1:  # In UTF-8 no Latin letter has such a byte.
        from emoji import without_emoji

        rule = without_emoji(rule)
    if "#" in rule.split("|")[0]:
        rule = rule.split("#")[0]
    return [part.strip(" |") for part in (rule + "||").split("|", 2)]
