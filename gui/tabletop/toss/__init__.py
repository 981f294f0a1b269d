"""Toss on the screen."""
