"""Rules that the box has under a common name, such as "rhyme" or "thumb master"."""

from house.parser.phrases import clauses, number, person, row_of, table, words_of


def meaning(name: str, words: "list[str]") -> str:
    """What follows the spellings in the row that has these words, or "" if none has them."""
    row = row_of(name, words)
    if row is None:
        return ""
    return table(name).split(b";")[row].rpartition(b"|")[2].strip().decode()


def name_of(phrase: str) -> str:
    """The key of the box's own words for the phrase, a space, and the steps. Or else nothing."""
    words = words_of(phrase.replace("'", "").replace("’", "").rstrip(".!"))
    amount = " " + words.pop() if words and number(words[-1]) is not None else ""
    named = meaning("names", words)
    return named and named + amount


def spelt_out(text: str) -> "tuple[str, str]":
    """The rule with steps in place of its names, and the key of the box's words if it is one name.

    A name may be followed by its stake, as in "rhyme, loser drinks 2".
    """
    parts, first, has_names = clauses(text), "", False
    phrases = sum(parts, [])
    for clause in parts:
        for at, phrase in enumerate(clause):
            # Among other steps, "you" is a person, and "categories" is only the clock.
            words = words_of(phrase)
            if phrases[1:] and (person(words, {}) is not None or row_of("steps", words)):
                continue
            if named := name_of(phrase):
                key, _, clause[at] = named.partition(" ")
                first, has_names = key if phrase is phrases[0] else first, True
    is_whole = all(phrase.lower().split()[0] in ("loser", "last") for phrase in phrases[1:])
    if has_names:
        text = ", ".join([" and ".join(clause) for clause in parts])
    return text, first if is_whole else ""
