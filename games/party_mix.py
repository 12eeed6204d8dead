"""Party mix. Dares, votes, categories and lasting rules, which rise from a warm-up to bold."""

from games._families.mixed import MixedGame


class PartyMix(MixedGame):
    OPTIONS = (("cards", (40, "all", 20, 80)),)
    # These count the lines of prompts/en/party_mix.txt. Each section begins with its heading.
    slots = 219
    sections = ((0, 73, 72), (73, 146, 72), (146, 219, 72))
    is_rising = True

    def fits(self, card: int) -> bool:
        is_heading = card in [section[0] for section in self.sections]
        return not is_heading and bool(self.deck.parts(card)[0]) and super().fits(card)


GAME = PartyMix
