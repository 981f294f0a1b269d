"""The table games in words."""
