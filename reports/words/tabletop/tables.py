"""The words of each table game, by its id."""

from reports.words.tabletop.sixteen_rules import SIXTEEN
from reports.words.tabletop.table_rules import Words
from reports.words.tabletop.toss_rules import TOSS

WORDS: dict[str, Words] = {"toss": TOSS, "sixteen": SIXTEEN}
