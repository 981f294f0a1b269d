"""The games and their files. No Qt and no reportlab."""
