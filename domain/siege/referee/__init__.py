"""The referee: an entry in, facts or a refusal out. Nothing here changes the game."""
