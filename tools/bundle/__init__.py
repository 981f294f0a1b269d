"""The program in a folder of its own, for a laptop without Python."""
