"""Teams that change, and the camp-long competition. No I/O or clock of its own."""
