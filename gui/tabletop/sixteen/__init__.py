"""The boards of Sixteen."""
