"""The flags that several commands share."""

GAME_NAMES = {
    "escoba": ("escoba", None),
    "chinchon": ("chinchon", None),
    "desescoba": ("escoba", "desescoba"),
    "conga": ("chinchon", "conga"),
}
"""What people call a game by: the game, and the preset that the name stands for."""
