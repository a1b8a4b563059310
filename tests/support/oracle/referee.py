"""What the referees of both games share: the course of a match."""

from oracle.cards import shuffled


class Referee:
    """Follows a match move by move. `play` gives the events, as (name, *fields)."""

    def __init__(self, rules, seed, decks, sides):
        self.rules, self.seed, self.decks = rules, seed, decks
        self.scores, self.out = [0] * sides, [False] * sides
        self.dealer, self.rounds, self.winner = rules.players - 1, 0, None
        self.events = []
        self.start_round()

    def seats_after(self, seat):
        """Once round the table, ending with `seat`."""
        players = self.rules.players
        return [(seat + step + 1) % players for step in range(players)]

    def is_last_round(self):
        return self.rules.rounds is not None and self.rounds + 1 >= self.rules.rounds

    def round_number(self):
        return self.rounds + (self.winner is None)

    def start_round(self):
        self.events.append(("RoundStarted", self.rounds + 1, self.dealer))
        if self.rounds < len(self.decks):
            self.stock = list(self.decks[self.rounds])
        else:
            self.stock = shuffled(self.deck(), self.seed, self.rounds)
        self.hands = [[] for _ in range(self.rules.players)]
        self.turn = self.seats_after(self.dealer)[0]
        self.deal()

    def deal_each(self, times, together=1):
        for _ in range(times):
            for seat in self.seats_after(self.dealer):
                self.hands[seat] += [self.stock.pop(0) for _ in range(together)]
        self.events.append(("Dealt", times * together))

    def play(self, move):
        self.events = []
        self.apply(move)
        return self.events

    def end_round(self, result, best):
        """`result` has been added to the scores; `best` is min or max."""
        self.events.append(
            ("RoundEnded", result | {"totals": [*self.scores], "dealer": self.dealer})
        )
        self.rounds += 1
        if self.winner is None and self.rounds == 1000:
            self.winner = self.scores.index(best(self.scores))
        if self.winner is None:
            self.dealer = self.seats_after(self.dealer)[0]
            self.start_round()
        else:
            self.turn = None
            self.events.append(("MatchEnded", self.winner))
