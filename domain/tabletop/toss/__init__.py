"""Toss, the card-throwing game. Lengths are millimetres; angles are degrees, clockwise."""
