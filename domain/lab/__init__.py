"""The balance lab: whole games played by a model of the field, through the real referee."""
