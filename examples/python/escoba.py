"""A round of somebody's own Escoba, played by two of the bots. Run `python escoba.py`."""

import random
from typing import Any

import naipes_fast as nf

Card = dict[str, Any]
"""The game's own cards run from 1 to 10."""


# The glue begins.
class BotPlayer:
    def __init__(self, seat: int, hand: list[Card], table: list[Card]) -> None:
        rules = nf.escoba.Rules(missed_capture="allowed", opening_escobas=0)
        self.view = nf.escoba.View(rules=rules, seat=seat, turn=0, hand=hand, table=table)

    def see(self, card: Card, taken: list[Card], dealt: list[Card]) -> None:
        self.view = self.view.after({"card": card, "captured": taken}, cards=dealt)

    def play(self, hand: list[Card], table: list[Card]) -> tuple[Card, list[Card]]:
        move = nf.Bot("hard").choose(self.view)
        card = next(card for card in hand if nf.Card(card) == move.card)
        return card, [card for card in table if nf.Card(card) in move.captured]


# The glue ends.


def play_round() -> None:
    suits = ["oros", "copas", "espadas", "bastos"]
    deck: list[Card] = [{"suit": suit, "value": value} for suit in suits for value in range(1, 11)]
    random.shuffle(deck)
    table = [deck.pop() for _ in range(4)]
    hands = [[deck.pop() for _ in range(3)] for _ in range(2)]
    players = [BotPlayer(seat, hand, table) for seat, hand in enumerate(hands)]
    for seat in [0, 1] * 18:
        card, taken = players[seat].play(hands[seat], table)
        hands[seat].remove(card)
        table = [other for other in table if other not in taken] if taken else [*table, card]
        named = (f"{each['value']} of {each['suit']}" for each in [card, *taken])
        print(f"Seat {seat} plays", ", takes ".join(named))
        count = 3 if deck and not any(hands) else 0
        for hand, player in zip(hands, players, strict=True):
            dealt = [deck.pop() for _ in range(count)]
            hand += dealt
            player.see(card, taken, dealt)


if __name__ == "__main__":
    play_round()
