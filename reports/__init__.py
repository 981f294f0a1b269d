"""Game in, words or a document out. No Qt."""
