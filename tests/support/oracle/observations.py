"""Observations worked out from a view's fields, as docs/environments.md describes them."""

ESCOBA_CARDS = [f"{rank}{suit}" for rank in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12) for suit in "oceb"]
CHINCHON_CARDS = [f"{rank}{suit}" for rank in range(1, 13) for suit in "oceb"] + ["*"]


def fields(view, picked=()):
    """Each field's entries, by name and in order."""
    data, seat, players = view.to_dict(), view.seat, view.rules.players
    is_escoba = view.rules.game == "escoba"

    def cards(some):
        return [some.count(card) for card in (ESCOBA_CARDS if is_escoba else CHINCHON_CARDS)]

    def each(values, entries=lambda value: [int(value)]):
        first = seat % len(values)
        return [entry for value in values[first:] + values[:first] for entry in entries(value)]

    def one_seat(name):
        return each([other == data[name] for other in range(players)])

    def decimal(number):
        return list(divmod(number, 10))

    def phase(*names):
        return [int(name == view.phase) for name in names]

    limit = view.rules.rounds
    rounds_left = {"rounds_left": decimal(max(0, limit - view.round))} if limit else {}
    if is_escoba:
        from_hand = [(by, move) for by, move in view.history if move.kind in ("lay", "capture")]
        played = [[str(m.card) for by, m in from_hand if by == other] for other in range(players)]
        return {
            "hand": cards(data["hand"]),
            "table": cards(data["table"]),
            "picked": cards(picked),
            "missed": cards([data["missed"]]),
            "piles": each(data["piles"], cards),
            "played": each(played, cards),
            "phase": phase("play", "claim", "give", "over"),
            **{name: one_seat(name) for name in ("turn", "dealer", "last_capturer", "missed_by")},
            "hand_sizes": each(data["hand_sizes"]),
            "escobas": each(data["escobas"]),
            "stock_size": decimal(view.stock_size),
            "scores": each(data["scores"], decimal),
            **rounds_left,
        }
    return {
        "hand": cards(data["hand"]),
        "drawn": cards([data["drawn"]]),
        "taken": cards([data["taken"]]),
        "top": cards(data["discards"][-1:]),
        "discards": cards(data["discards"]),
        "recycled": cards(data["recycled"]),
        **{name: each(data[name], cards) for name in ("known", "thrown", "passed")},
        "phase": phase("draw", "discard", "over"),
        **{name: one_seat(name) for name in ("turn", "dealer")},
        **{name: each(data[name]) for name in ("out", "reentries")},
        "first_turn": [int(view.first_turn)],
        "reshuffles": [view.reshuffles],
        "turns": decimal(view.turns),
        "stock_size": decimal(view.stock_size),
        "scores": each(data["scores"], decimal),
        **rounds_left,
    }
