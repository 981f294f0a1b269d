"""Rosters as camps keep them: bytes -> grid -> layout -> players. Only names and teams leave."""
