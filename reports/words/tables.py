"""The words of each table game, by its id."""

from reports.words.sixteen_rules import SIXTEEN
from reports.words.table_rules import Words

WORDS: dict[str, Words] = {"sixteen": SIXTEEN}
