"""A game at the terminal: who sits where, the session that plays it, and its history."""
