"""Why the referee says no."""

from enum import Enum, auto


class Reason(Enum):
    """Why an entry is refused."""

    # Who and what
    UNKNOWN_BUILDING = auto()
    UNKNOWN_UPGRADE = auto()
    HOST_IN_PLAY = auto()
    BEFORE_THE_HOST = auto()
    # Cards and money
    NO_CARD = auto()
    NOT_STAMPED = auto()
    SHORT_OF_MONEY = auto()
    OTHER_SIDES = auto()
    BUILDING_NEEDED = auto()
    PRECEDING_NEEDED = auto()
    ALREADY_HELD = auto()
    LISTED_TWICE = auto()
    GROUP_TAKEN = auto()
    # Building
    ALREADY_STANDING = auto()
    NOT_A_TEAM_MATE = auto()
    SHARES_DO_NOT_ADD_UP = auto()
    UNDER_SIEGE = auto()
    # Fighting
    DUEL_WITH_ONESELF = auto()
    NO_ATTACKERS = auto()
    TOO_MANY_ATTACKERS = auto()
    OWN_BASE = auto()
    NOT_A_DEFENDER = auto()
    NOT_IN_TEAM = auto()
    FIGHTS_TWICE = auto()
    TARGET_NOT_STANDING = auto()
    ATTACKER_WITHOUT_TEAM = auto()
    CARD_NOT_SHOWN = auto()
    CARD_CONTRADICTS_ITSELF = auto()
    HOUSE_RULE = auto()
    # Counts
    MORE_HITS_THAN_LIVES = auto()
    WRONG_SHEET = auto()
    OWN_HITS = auto()
    # The journal
    TOO_MANY_ENTRIES = auto()
    ID_TAKEN = auto()
    UNKNOWN_ENTRY = auto()
    ALREADY_VOID = auto()
    IN_USE = auto()
    VERDICT_DOES_NOT_FIT = auto()
    VERDICT_MENTIONS_UNKNOWN = auto()
    ORDER_WITHOUT_VERDICT = auto()
    RESTORE_NEEDS_OTHERS = auto()
    # The rules
    TABLES_IN_USE = auto()
    STARTING_BUILDINGS_STAND = auto()
    # The clock
    CLOCK_RUNNING = auto()
    CLOCK_NOT_RUNNING = auto()
    CLOCK_BEHIND_ENTRIES = auto()
    GAME_OVER = auto()
