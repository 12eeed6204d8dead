"""Joins combining accents to their letters. Few texts have any, so it is loaded only for those."""


def compose(text: str) -> str:
    """The text with its accents joined to their letters, where the fonts have the result."""
    with open("fonts/accents.txt", "rb") as file:
        table = file.read().decode()  # base, accent, result, base, accent, result, ...
    letters: list[str] = []
    for letter in text:
        at = table.find(letters[-1] + letter) if letters and "\u0300" <= letter < "\u0340" else -1
        if at < 0:
            letters.append(letter)
        else:
            letters[-1] = table[at + 2]
    return "".join(letters)
