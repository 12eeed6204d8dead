"""One phrase of plain English as one step: "left drinks 2" is `Drink(word, LEFT, 2)`.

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
from core.steps.drinks import FACE, Drink
from house.parser import MOST_UNITS, PhraseError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Step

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
_DRINK = const(0)
_RACE = const(1)
_VOTE = const(3)  # The rows up to here may be said of everyone, and the rest only of the actor.
_HAND_OUT = const(4)
_DUEL = const(6)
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
_TOPIC = const(1)
_RULE = const(2)
_MATE = const(3)
_LOT = const(4)
_UNITS = const(",sip,drink,unit,time,more,")


def words_of(phrase: str) -> "list[str]":
    """The words in small letters, without the small words and without a final s."""
    text = phrase.lower().replace("_", " ")
    if "man" in text or "neighbor" in text:
        text = text.replace("neighbor", "neighbour")
        for spelling in "three man,three-man,3 man".split(","):
            text = text.replace(spelling, "threeman")
    words = []
    for word in text.split(" "):
        if word and f" {word} " not in " a an the their your this to on of for with at as in ":
            is_plural = len(word) > 3 and word.endswith("s") and not word.endswith("ss")
            words.append(word[:-1] if is_plural else word)
    return words


def row_of(table: str, words: "list[str]") -> "int | None":
    """The number of the row that has these words as one of its spellings."""
    at = table.find("," + " ".join(words) + ",")
    return None if at < 0 else table.count(";", 0, at)


def person(words: "list[str]", own_roles: "dict[str, int]") -> "int | None":
    """The group that these words name."""
    if (row := row_of(ROLE_NAMES, words)) is not None:
        return holders(ROLES[row])
    if (row := row_of(_PEOPLE, words)) is not None:
        return (ONE_PERSON + (EVERYONE, OTHERS))[row]
    return own_roles.get(" ".join(words))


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


def plain_step(phrase: str, word: str, who: int, words: "list[str]") -> "Step | None":
    """The step that `words` ask of `who`, or None if no table has them."""
    while len(words) > 2 and row_of(_UNITS, words[-1:]) == 0 and row_of(_PENALTIES, words) is None:
        words = words[:-1]
    amount = number(words[-1]) if words else None
    if (row := row_of(_PENALTIES, words if amount is None else words[:-1])) is not None:
        if row != _DRINK and who != ACTOR and (who != EVERYONE or row > _VOTE):
            raise PhraseError("step", phrase)
        if amount is not None and amount != FACE and not 1 <= amount <= MOST_UNITS:
            raise PhraseError("amount", words[-1])
        return _penalty(row, word, who, amount or (3 if row == _CUP else 1))
    if who == ACTOR and (row := row_of(_DEEDS, words)) is not None:
        return _deed(row, word)
    if who not in ONE_PERSON or not words:
        return None
    if words[0] in "become is are".split() and (row := row_of(ROLE_NAMES, words[1:])) is not None:
        from core.steps.roles import Role

        return Role(ROLES[row], who, word)
    if words[0] in "keep hold get".split() and (row := row_of(_KEPT, words[1:])) is not None:
        from core.steps.cards import Hold

        return Hold(POWERS[row], who, word)
    return None


def _penalty(row: int, word: str, who: int, units: int) -> "Step":
    if row == _DRINK:
        return Drink(word, who, units)
    if row == _CUP:
        from core.steps.cards import Cup

        return Cup(word, ACTOR, units)
    who = EVERYONE if row <= _VOTE else OTHERS
    if row in (_VOTE, _HAND_OUT):
        from core.steps.gifts import HandOut, Vote

        return (Vote if row == _VOTE else HandOut)(word, who, units)
    from core.steps.contests import Duel, Point, Race

    return (Race if row == _RACE else Duel if row == _DUEL else Point)(word, who, units)


def _deed(row: int, word: str) -> "Step":
    if row <= _RULE:
        from core.steps.ideas import Clock, Rule

        return Rule(word) if row == _RULE else Clock(word, row == _TOPIC)
    if row == _MATE:
        from core.steps.roles import Mate

        return Mate(word)
    from core.steps.luck import Lot
    from core.steps.talk import Quiet

    return Lot(word) if row == _LOT else Quiet(word)


def fault_in(phrase: str, more_words: str) -> PhraseError:
    """Blames the first word that no table has, or else the way that the words are put together."""
    known = ROLE_NAMES + _PEOPLE + _KEPT + _PENALTIES + _DEEDS + _UNITS + more_words
    known = (known + " become is are keep hold get nothing happen three man ").replace(" ", ",")
    for typed in phrase.split(" "):
        for word in words_of(typed):
            if row_of(known, [word]) is None and number(word) is None:
                return PhraseError("word", typed)
    return PhraseError("step", phrase)
