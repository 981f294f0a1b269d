"""How a person drives it: the console and the command line."""
