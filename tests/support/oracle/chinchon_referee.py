"""A match of Chinchón, played by the book."""

from oracle import chinchon
from oracle.cards import listed, shuffled, without
from oracle.referee import Referee


class ChinchonReferee(Referee):
    def __init__(self, rules, seed, decks=()):
        self.reentries = [rules.reentries] * rules.players
        super().__init__(rules, seed, decks, rules.players)

    def deck(self):
        return chinchon.deck(self.rules)

    def seats_after(self, seat):
        return [other for other in super().seats_after(seat) if not self.out[other]]

    def deal(self):
        self.deal_each(7)
        self.discards = [self.stock.pop(0)]
        self.known, self.thrown, self.passed = ([[] for _ in self.hands] for _ in range(3))
        self.turns = self.reshuffles = 0
        self.drawn = self.taken = None
        self.recycled = []
        self.as_dealt = {"out": [*self.out], "reentries": [*self.reentries]}

    def phase(self):
        if self.turn is None:
            return "over"
        return "discard" if len(self.hands[self.turn]) == 8 else "draw"

    def is_first_turn(self):
        return self.turn is not None and not self.thrown[self.turn]

    def may_close(self, card):
        if self.is_first_turn() and not self.rules.close_first_turn:
            return False
        closing = chinchon.closing(without(self.hands[self.turn], [card]), self.rules)
        if not closing or closing[0] == "win" or self.rules.close_over_limit:
            return bool(closing)
        return self.scores[self.turn] + closing[0] <= self.rules.limit

    def legal_moves(self):
        if self.phase() == "draw":
            return ["draw", "take"]
        cards = {c for c in self.hands[self.turn] if self.rules.rediscard or c != self.taken}
        if not self.rules.discard_wild:
            cards = {c for c in cards if not chinchon.is_wild(c, self.rules)} or cards
        return [f"discard {c}" for c in cards] + [f"close {c}" for c in cards if self.may_close(c)]

    def apply(self, move):
        seat = self.turn
        verb, _, card = move.partition(" ")
        if verb == "draw":
            self.drawn = self.stock.pop(0)
            self.hands[seat].append(self.drawn)
            self.passed[seat].append(self.discards[-1])
            self.events.append(("Drew", seat))
        elif verb == "take":
            self.taken = self.discards.pop()
            self.hands[seat].append(self.taken)
            self.known[seat].append(self.taken)
            self.events.append(("Took", seat, self.taken))
        else:
            self.throw(seat, card)
            self.events.append(("Closed" if verb == "close" else "Discarded", seat, card))
            self.end_turn(seat, verb == "close")

    def throw(self, seat, card):
        self.hands[seat].remove(card)
        self.discards.append(card)
        self.thrown[seat].append(card)
        if card in self.known[seat]:
            self.known[seat].remove(card)
        self.drawn = self.taken = None
        self.turns += 1

    def end_turn(self, seat, closes):
        self.turn = self.seats_after(seat)[0]
        if closes:
            self.score_round("closed", seat)
        elif self.turns == 400:
            self.score_round("turns", None)
        elif not self.stock and self.reshuffles == self.rules.reshuffles:
            self.score_round("stock", None)
        elif not self.stock:
            self.reshuffles += 1
            self.recycled, self.discards = self.discards[:-1], self.discards[-1:]
            self.stock = shuffled(self.recycled, self.seed, self.rounds, self.reshuffles)[::-1]
            self.events.append(("Reshuffled", len(self.stock)))

    def score_round(self, ending, closer):
        rules = self.rules
        hands, points = [None] * rules.players, [0] * rules.players
        order, table, may_lay_off, earned = self.seats_after(self.dealer), [], False, None
        if closer is not None:
            order = [closer, *self.seats_after(closer)[:-1]]
            earned, hands[closer] = chinchon.closing(self.hands[closer], rules)
            may_lay_off = {"loose": hands[closer]["loose"], "always": True}.get(rules.lay_off)
        for seat in order:
            if seat == closer:
                points[seat] = 0 if earned == "win" else earned
            else:
                hands[seat] = chinchon.arrange(
                    self.hands[seat], rules, table if may_lay_off else []
                )
                points[seat] = hands[seat]["points"]
            for card, meld in zip(hands[seat]["laid_off"], hands[seat]["laid_on"], strict=True):
                table[meld] = listed([*table[meld], card])
            table += hands[seat]["melds"]
            self.scores[seat] += points[seat]
        result = {"points": points, "ending": ending, "closer": closer, "hands": hands}
        result |= {"wins_match": earned == "win", "order": order, "table": table}
        self.end_round(result | self.eliminate(closer if earned == "win" else None), min)

    def eliminate(self, outright_winner):
        played = self.seats_after(self.dealer)
        over = sorted(seat for seat in played if self.scores[seat] > self.rules.limit)
        within = without(played, over)
        if outright_winner is not None:
            self.winner = outright_winner
        elif len(within) == 1:
            self.winner = within[0]
        elif not within:
            lowest = min(self.scores[seat] for seat in played)
            self.winner = next(seat for seat in played if self.scores[seat] == lowest)
        reentered = [seat for seat in over if self.winner is None and self.reentries[seat]]
        for seat in reentered:
            self.reentries[seat] -= 1
            self.scores[seat] = max(self.scores[other] for other in within)
        for seat in without(over, reentered):
            self.out[seat] = True
        if self.winner is None and self.is_last_round():
            first, second, *_ = sorted((self.scores[seat], seat) for seat in within + reentered)
            self.winner = first[1] if first[0] < second[0] else None
        return {"went_out": without(over, reentered), "reentered": reentered}

    def view(self, seat):
        """All that `seat` has seen, as `View.to_dict` gives it but for the rules."""
        return {
            "seat": seat,
            "turn": self.turn,
            "scores": self.scores,
            "round": self.round_number(),
            "hand": listed(self.hands[seat]),
            "discards": self.discards,
            "stock_size": len(self.stock),
            "hand_sizes": [len(hand) for hand in self.hands],
            "dealer": self.dealer,
            "phase": self.phase(),
            "turns": self.turns,
            "first_turn": self.is_first_turn(),
            "drawn": self.drawn if seat == self.turn else None,
            "taken": self.taken,
            "known": [listed(cards) for cards in self.known],
            "thrown": [listed(set(cards)) for cards in self.thrown],
            "passed": [listed(set(cards)) for cards in self.passed],
            "reshuffles": self.reshuffles,
            "recycled": listed(self.recycled),
            **self.as_dealt,
        }
