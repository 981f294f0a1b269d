"""Refusals, verdicts and scores in Czech or English, for screen and paper alike."""
