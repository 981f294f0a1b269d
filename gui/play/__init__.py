"""During the game."""
