"""What is worked out from a game: the count, the score history, the story."""
