"""What outlives a widget: the open game, each screen's state, jobs and preferences."""
