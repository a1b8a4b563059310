"""What the game says: the messages of each language, and the sentences made from them."""
