"""The siege screen."""
