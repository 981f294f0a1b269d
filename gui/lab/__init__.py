"""The balance lab: its screen and its command."""
