"""What the table games share: who sits down, and the course of a game."""
