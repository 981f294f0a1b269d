"""The field game: entry -> referee -> facts -> state -> score. No I/O, clock or randomness."""
