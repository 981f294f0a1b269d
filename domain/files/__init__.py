"""Game files, logs and rulesets on disk."""
