"""The camp-long competition on screen."""
