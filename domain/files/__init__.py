"""Game files, backups, logs, rulesets and rosters on disk."""
