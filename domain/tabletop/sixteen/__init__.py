"""Sixteen: the lowest-score grid game."""
