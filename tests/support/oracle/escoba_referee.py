"""A match of Escoba, played by the book."""

from oracle import escoba
from oracle.cards import listed, without
from oracle.referee import Referee


def _capturing(card, table, verb=""):
    return [f"{verb}{card}:{'+'.join(cards)}" for cards in escoba.captures(card, table)]


class EscobaReferee(Referee):
    def __init__(self, rules, seed, decks=()):
        self.sides = rules.teams or rules.players
        super().__init__(rules, seed, decks, self.sides)

    def deck(self):
        return escoba.deck(self.rules)

    def deal(self):
        self.piles, self.escobas = [[] for _ in range(self.sides)], [0] * self.sides
        self.last_capturer = self.missed = self.missed_by = None
        self.history = []
        self.deal_each(3)
        table = self.table = [self.stock.pop(0) for _ in range(4)]
        thirty_counts = self.rules.opening_thirty == "any" or escoba.captures(table[0], table[1:])
        escobas = {15: 1, 30: 2 if thirty_counts else 0}.get(escoba.total(table), 0)
        if 0 < escobas <= self.rules.opening_escobas:
            self.collect(self.dealer, None, table, escobas, "opening")

    def collect(self, seat, card, cards, escobas, how):
        self.events.append(("Captured", seat, card, listed(cards), escobas, how))
        taken = [card, *cards] if card else cards
        self.piles[seat % self.sides] += taken
        self.escobas[seat % self.sides] += escobas
        self.table = [other for other in self.table if other not in taken]
        self.last_capturer = seat

    def phase(self):
        if self.turn is None:
            return "over"
        return "play" if not self.missed else "give" if self.rules.desescoba else "claim"

    def legal_moves(self):
        if self.missed:
            answers = _capturing(
                self.missed, without(self.table, [self.missed]), f"{self.phase()} "
            )
            return answers if self.rules.desescoba else [*answers, "pass"]
        moves = []
        for card in self.hands[self.turn]:
            moves += (captures := _capturing(card, self.table))
            if not (captures and self.rules.missed_capture == "forbidden"):
                moves.append(card)
        return moves

    def apply(self, move):
        seat = self.turn
        if move == "pass":
            self.events.append(("Passed", seat))
            return self.ask_next()
        self.history.append([seat, move])
        verb, _, cards = move.rpartition(" ")
        card, *captured = cards.replace(":", "+").split("+")
        if not verb:
            self.hands[seat].remove(card)
        if not captured:
            return self.lay(seat, card)
        player = self.missed_by if verb else seat
        is_escoba = set(self.table) <= {card, *captured}
        self.collect(player if verb == "give" else seat, card, captured, is_escoba, verb or "play")
        return self.end_turn(player)

    def lay(self, seat, card):
        missed = bool(escoba.captures(card, self.table))
        self.table.append(card)
        self.events.append(("Laid", seat, card, missed))
        if missed and self.rules.missed_capture == "claim":
            self.missed, self.missed_by = card, seat
            self.to_ask = [s for s in self.seats_after(seat) if s % self.sides != seat % self.sides]
            self.ask_next()
        else:
            self.end_turn(seat)

    def ask_next(self):
        if self.to_ask:
            self.turn = self.to_ask.pop(0)
        else:
            self.end_turn(self.missed_by)

    def end_turn(self, seat):
        self.missed = self.missed_by = None
        self.turn = self.seats_after(seat)[0]
        if any(self.hands):
            return
        self.history = []
        if self.stock:
            self.deal_each(1, together=4 if self.rules.players == 5 else 3)
        else:
            self.score_round()

    def score_round(self):
        if self.last_capturer is not None:
            self.collect(self.last_capturer, None, self.table, 0, "leftovers")
        scores = escoba.score(self.piles, self.escobas, self.rules)
        points = [score["total"] for score in scores]
        self.scores = [old + new for old, new in zip(self.scores, points, strict=True)]
        best = min if self.rules.desescoba else max
        first, second, *_ = sorted(self.scores, reverse=not self.rules.desescoba)
        may_end = max(self.scores) >= self.rules.target or self.is_last_round()
        if may_end and abs(first - second) >= self.rules.win_by:
            self.winner = self.scores.index(first)
        piles = [listed(pile) for pile in self.piles]
        self.end_round({"points": points, "scores": scores, "piles": piles}, best)

    def view(self, seat):
        """All that `seat` has seen, as `View.to_dict` gives it but for the rules."""
        return {
            "seat": seat,
            "turn": self.turn,
            "scores": self.scores,
            "round": self.round_number(),
            "hand": listed(self.hands[seat]),
            "table": listed(self.table),
            "piles": [listed(pile) for pile in self.piles],
            "escobas": self.escobas,
            "stock_size": len(self.stock),
            "hand_sizes": [len(hand) for hand in self.hands],
            "dealer": self.dealer,
            "phase": self.phase(),
            "last_capturer": self.last_capturer,
            "missed": self.missed,
            "missed_by": self.missed_by,
            "history": self.history,
        }
