"""The words of each table game, by its id."""

from reports.words.sixteen_rules import SIXTEEN
from reports.words.table_rules import Words
from reports.words.toss_rules import TOSS

WORDS: dict[str, Words] = {"toss": TOSS, "sixteen": SIXTEEN}
