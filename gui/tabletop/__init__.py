"""The table games: setting one up, the frame around it, and each game's boards."""
