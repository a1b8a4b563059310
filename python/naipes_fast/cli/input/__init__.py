"""What the player types: prompts, and the reading of cards, moves and commands."""
