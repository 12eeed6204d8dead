"""Party mix. Dares, votes, categories and lasting rules, which rise from a warm-up to bold."""

from games._families.mixed import MixedGame


class PartyMix(MixedGame):
    OPTIONS = (("cards", (40, "all", 20, 80)),)
    # These count the lines of prompts/en/party_mix.txt. Each section begins with its heading.
    slots = 219
    sections = ((0, 73, 72), (73, 146, 72), (146, 219, 72))
    is_rising = True

    def can_play(self, card: int) -> bool:
        return self.deck.parts(card)[0][:1] not in "#" and super().can_play(card)


GAME = PartyMix
