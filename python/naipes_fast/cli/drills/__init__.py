"""Practice at finding fifteens and melds."""
