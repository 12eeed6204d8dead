"""One phrase of plain English as a draft: "left drinks 2" is `("Drink", word, LEFT, 2)`.

A phrase says who, what and how much, in that order. Small words and a final s are dropped. What
remains must be in a table as a whole, so that nothing is guessed.

Each table is one string, because short strings would stay in the board's table of names. A row
has the spellings of one meaning, each between commas, and ends with a semicolon.
"""

from micropython import const

from core.people import (
    ACTOR,
    EVERYONE,
    LEFT,
    NEXT,
    OTHERS,
    POWERS,
    PREVIOUS,
    RIGHT,
    ROLES,
    holders,
)
from core.steps.drinks import FACE
from house.parser import MOST_UNITS, PhraseError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from house.parser import Draft

ONE_PERSON = (ACTOR, LEFT, RIGHT, NEXT, PREVIOUS)

# The rows are in the order of ROLES.
ROLE_NAMES = (
    ",lord,;"
    ",buddy,drinking buddy,;"
    ",madman,;"
    ",king,rule maker,;"
    ",thumb master,thumbmaster,;"
    ",question master,questionmaster,questioner,;"
    ",threeman,;"
)
# The rows are in the order of ONE_PERSON, and then come EVERYONE and OTHERS.
_PEOPLE = const(
    ",drawer,roller,thrower,you,;"
    ",left,left player,player left,left neighbour,neighbour left,person left,;"
    ",right,right player,player right,right neighbour,neighbour right,person right,;"
    ",next,next player,next person,player after you,;"
    ",previou,previou player,previou person,player before,player before you,;"
    ",everyone,everybody,all,all player,;"
    ",other,other player,all other,everyone else,everybody else,;"
)
# The rows are in the order of POWERS.
_KEPT = const(",card,token,;,shield,;,camera,;,nose,;,toilet pass,toilet,;")
# An amount may follow each of these.
_PENALTIES = const(
    ",drink,take,take drink,take sip,sip,;"
    ",race,loser drink,last drink,;"
    ",point,point anyone,pick anyone drink,;"
    ",thumb,vote,;"
    ",hand out,give out,give,deal out,give away,;"
    ",point someone else,pick someone drink,choose someone drink,;"
    ",duel,;"
    ",cup,;"
)
_PENALTY_STEPS = const("Drink Race Point Vote HandOut Point Duel Cup")  # one for each row
_DRINK = const(0)
_VOTE = const(3)  # The rows up to here may be said of everyone, and the rest only of the actor.
_CUP = const(7)
# Only the actor does these, and they have no amount.
_DEEDS = const(
    ",clock,;"
    ",clock topic,topic,categorie,category,;"
    ",rule,make rule,make up rule,;"
    ",mate,pick mate,choose mate,;"
    ",box pick,box pick someone,;"
    ",no cue,;"
)
_DEED_STEPS = const("Clock Clock Rule Mate Lot Quiet")  # one for each row
_TOPIC = const(1)
_UNITS = const(",sip,drink,unit,time,more,")


def words_of(phrase: str) -> "list[str]":
    """The words in small letters, without the small words and without a final s."""
    text = phrase.lower().replace("_", " ")
    text = text.replace("neighbor", "neighbour")
    for spelling in ("three man", "three-man", "3 man"):
        text = text.replace(spelling, "threeman")
    words = []
    for word in text.split(" "):
        if word and f" {word} " not in " a an the their your this to on of for with at as in ":
            is_plural = len(word) > 3 and word.endswith("s") and not word.endswith("ss")
            words.append(word[:-1] if is_plural else word)
    return words


def row_of(table: str, words: "list[str]") -> "int | None":
    """The number of the row that has these words as one of its spellings."""
    spelling = " ".join(words)
    at = table.find(f",{spelling},")
    return None if at < 0 else table.count(";", 0, at)


def person(words: "list[str]", own_roles: "dict[str, int]") -> "int | None":
    """The group that these words name."""
    if (row := row_of(ROLE_NAMES, words)) is not None:
        return holders(ROLES[row])
    if (row := row_of(_PEOPLE, words)) is not None:
        return (ONE_PERSON + (EVERYONE, OTHERS))[row]
    return own_roles.get(" ".join(words)) if own_roles else None


def number(word: str) -> "int | None":
    digits = word.lstrip("-")
    if digits and not digits.strip("0123456789"):
        # Any long or negative number is out of range, and 255 must not be taken for the face.
        return int(word) if len(word) < 3 and digits == word else 0
    names = (
        ",zero,;,one,once,;,two,twice,;,three,;,four,;,five,;,six,;"
        ",seven,;,eight,;,nine,;,ten,;,eleven,;,twelve,;"
    )
    return FACE if word == "face" else row_of(names, [word])


def clauses(text: str) -> "list[list[str]]":
    """Splits a rule into clauses at commas and "then", and each clause into phrases at "and"."""
    found = [[""]]
    for typed in text.replace(";", ",").replace(",", " , ").split(" "):
        if typed.lower() in (",", "then"):
            found.append([""])
        elif typed.lower() == "and":
            found[-1].append("")
        elif typed:
            found[-1][-1] += " " + typed if found[-1][-1] else typed
    return [list(filter(None, clause)) for clause in found]


def plain_step(phrase: str, word: str, who: int, words: "list[str]") -> "Draft | None":
    """The step that `words` ask of `who`, or None if no table has them."""
    while len(words) > 2 and row_of(_UNITS, words[-1:]) == 0 and row_of(_PENALTIES, words) is None:
        words = words[:-1]
    amount = number(words[-1]) if words else None
    if (row := row_of(_PENALTIES, words if amount is None else words[:-1])) is not None:
        if row != _DRINK and who != ACTOR and (who != EVERYONE or row > _VOTE):
            raise PhraseError("step", phrase)
        if amount is not None and amount != FACE and not 1 <= amount <= MOST_UNITS:
            raise PhraseError("amount", words[-1])
        if row not in (_DRINK, _CUP):  # A contest or a gift names those who can end up drinking.
            who = EVERYONE if row <= _VOTE else OTHERS
        return _PENALTY_STEPS.split()[row], word, who, amount or (3 if row == _CUP else 1)
    if who == ACTOR and (row := row_of(_DEEDS, words)) is not None:
        kind = _DEED_STEPS.split()[row]
        return (kind, word, True) if row == _TOPIC else (kind, word)
    if who not in ONE_PERSON or not words:
        return None
    if words[0] in "become is are".split() and (row := row_of(ROLE_NAMES, words[1:])) is not None:
        return "Role", ROLES[row], who, word
    if words[0] in "keep hold get".split() and (row := row_of(_KEPT, words[1:])) is not None:
        return "Hold", POWERS[row], who, word
    return None


def fault_in(phrase: str, *more: str) -> PhraseError:
    """Blames the first word that no table has, or else the way that the words are put together.

    The tables are searched one by one, because a used heap has no gap for all of them joined.
    """
    verbs = " become is are keep hold get nothing happen three man "
    tables = (ROLE_NAMES, _PEOPLE, _KEPT, _PENALTIES, _DEEDS, _UNITS, verbs) + more
    for typed in phrase.split(" "):
        for word in words_of(typed):
            is_known = number(word) is not None
            for marks in (",,", ", ", " ,", "  "):
                spelling = marks[0] + word + marks[1]
                for table in tables:
                    is_known = is_known or spelling in table
            if not is_known:
                return PhraseError("word", typed)
    return PhraseError("step", phrase)
