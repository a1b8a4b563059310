"""What the game shows: cards, boards and scores."""
