"""What the game says: in which language, and what it understands."""
