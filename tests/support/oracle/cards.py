"""Cards as text, and the shuffle that docs/records.md describes."""

import hashlib
import struct

SUITS = "oceb"
JOKER = "*"
RANKS = {40: (1, 2, 3, 4, 5, 6, 7, 10, 11, 12), 48: tuple(range(1, 13))}
WORD = 2**32


def rank(card):
    return int(card[:-1])


def suit(card):
    return card[-1]


def pack(size=40):
    return [f"{number}{letter}" for number in RANKS[size] for letter in SUITS]


def listed(cards):
    return sorted(cards, key=lambda c: (4, 0) if c == JOKER else (SUITS.index(suit(c)), rank(c)))


def without(cards, gone):
    left = list(cards)
    for card in gone:
        left.remove(card)
    return left


def chacha8_words(key, stream):
    columns = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
    diagonals = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]
    for block in range(WORD):
        start = struct.unpack("<16I", b"expand 32-byte k" + key + struct.pack("<QQ", block, stream))
        state = list(start)
        for a, b, c, d in (columns + diagonals) * 4:
            for x, y, z, turn in [(a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)]:
                state[x] = (state[x] + state[y]) % WORD
                mixed = state[z] ^ state[x]
                state[z] = (mixed << turn | mixed >> 32 - turn) % WORD
        yield from ((new + old) % WORD for new, old in zip(state, start, strict=True))


def shuffled(cards, seed, round_index, shuffle_index=0):
    cards = list(cards)
    words = chacha8_words(hashlib.sha256(seed.encode()).digest(), round_index * 256 + shuffle_index)
    for size in range(len(cards), 1, -1):
        other = next(w * size // WORD for w in words if w * size % WORD >= WORD % size)
        cards[size - 1], cards[other] = cards[other], cards[size - 1]
    return cards
