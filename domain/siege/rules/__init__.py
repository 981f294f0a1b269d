"""The tables that a game is played by, and the cards that they describe."""
