"""The one way onto a page."""
