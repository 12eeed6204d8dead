"""No byte that a phone is sent depends on another's dice or vote, or on the seed.

Each test plays the same presses and taps in two worlds that differ only in a secret, and compares
all that phone 1 received, heads and all, and when.
"""

import pytest
from phone_table import PhoneTable


def overhear(box):
    """A list that gets the time and the bytes of all that phone 1 receives from now on."""
    phone, heard = box.phones["1"], []
    step = phone.step

    def listen():
        step()
        if received := phone.take_received():
            heard.append((box.now, received))

    phone.take_received()
    phone.step = listen
    return heard


def deal(box, seed, own, others):
    play = box.engine.play
    play.seed = bytearray([seed] * 16)
    set_hand = play.set_hand
    play.set_hand = lambda person, dice: set_hand(person, [others if person else own] * len(dice))


def bidding(game, seed, own, others):
    with PhoneTable(game, 4, (1, 2, 3), options="bids=entered") as box:
        box.to_the_shake()
        heard = overhear(box)
        deal(box, seed, own, others)
        box.press("go")
        box.hold("go")  # Seat 4 looks at the box.
        box.press("right")
        for quantity in range(1, 5):
            if box.state["turn"] == 4:
                box.pick("bid", quantity, 3)
            else:
                box.choose(box.state["turn"], "bid", quantity, 3)
        box.do(1, "forget")
        box.wait(2000)
        box.cut()
        box.pick("resume")
        assert box.view(1)["hand"] == [own] * 5 and box.dice_of(2) == [others] * 5
        return heard


@pytest.mark.parametrize("game", ["liars_dice", "perudo"])
def test_up_to_the_challenge_a_phone_hears_only_of_its_own_dice(game):
    heard = bidding(game, seed=1, own=2, others=3)
    assert heard == bidding(game, seed=2, own=2, others=6)
    assert heard != bidding(game, seed=1, own=5, others=3)


def mia(seed, own, others):
    with PhoneTable("mia", 3, (1, 2, 3)) as box:
        box.engine.play.turn = 2
        heard = overhear(box)
        deal(box, seed, own, others)
        box.press("go")
        box.choose(3, 31)
        box.choose(1, "pass_on", 32)  # The dice lie before phone 1, unseen.
        box.choose(2, "throw", 41)
        return heard


def test_in_mia_it_hears_nothing_even_of_the_dice_that_it_passes_on():
    assert mia(seed=1, own=2, others=3) == mia(seed=2, own=4, others=6)


def test_the_suggested_rules_do_not_give_their_shuffle_away():
    with PhoneTable("party_cards", 4, (1, 2, 3, 4)) as box:
        box.play_to(lambda prompt: prompt.get("ask") == "rule")
        choices = box.view(box.prompt["seat"])["choices"]
        assert choices[:33] == ["own", *range(32)] != box.prompt["choices"]


def thumbs(second, third):
    with PhoneTable("senor_del_tres", 4, (1, 2, 4), options="doubles=thumbs") as box:
        box.rig(2)
        box.play_to(lambda prompt: prompt["rule"] == "elected")
        box.rig(0)
        heard = overhear(box)
        box.press("go")
        box.choose(2, second)
        for button in ("right", "right", "left") if third == "up" else ("left", "right", "right"):
            box.press(button)
        assert box.prompt["cursor"] == third
        box.press("go")
        box.choose(1, "up")
        before_the_last = list(heard)
        box.choose(4, "down")
        return before_the_last, heard


def test_it_hears_of_no_vote_until_all_are_in():
    one, other = thumbs("up", "up"), thumbs("down", "down")
    assert one[0] == other[0]
    assert one[1] != other[1]
