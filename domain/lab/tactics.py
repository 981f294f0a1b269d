"""How a team goes about the game.

Of the point values a tactic reads only how a hit compares with a building razed alone. Games can
be re-scored with any other values.
"""

from dataclasses import dataclass
from typing import Literal

from domain.siege.rules.ruleset import Side

Role = Literal["host", "raider", "pair"]  # a pair is two raider teams that have made a deal


@dataclass(frozen=True, slots=True)
class Tactic:
    """A way to play, as the numbers that steer a team's children."""

    id: str
    side: Side
    building: float  # the share of its income that the team will spend on new buildings
    upgrades: int = 0  # on a card that is fit to raid or hunt; more after losses
    hunters: float = 0  # the share of the team that lies in wait for couriers
    # The host
    guards: float = 0  # the share of the team that stays at home; more after losses
    lives_first: bool = False  # builds for lives, and not for what a building unlocks
    rebuilds: bool = True  # builds again what is razed, and builds with money that is left over
    hoards: int = 0  # minutes for which it saves up, to build just before the whistle
    # Raiders
    party: float = 0  # the share of the team that raids together; more after losses
    trips: int = 1  # to the bank between two raids
    foresight: int = 2  # sieges that it will spend on razing a building alone
    pests: int = 0  # children who do nothing but besiege, alone and with new cards
    # A pair. Where a rival's cards are capped, they swap up to the cap and then raid.
    swappers: float = 0  # the share of each team that hands its cards to the other
    swap_upgrades: int = 0  # on a card that is handed over
    takes_turns: bool = False  # each loses to the other's collector, in place of tying

    @property
    def role(self) -> Role:
        return "pair" if self.swappers else self.side

    @property
    def teams(self) -> int:
        """How many teams play it together."""
        return 2 if self.swappers else 1


BUILD_FIRST = Tactic("build-first", "host", building=1, guards=1 / 3, lives_first=True)
ARM_FIRST = Tactic("arm-first", "host", building=0.2, guards=1 / 3)
GUARD = Tactic("guard", "host", building=0.4, guards=1 / 2)
EARLY_RUSH = Tactic("early-rush", "raider", building=0.1, upgrades=1, party=1 / 3)
MASSED_RAID = Tactic("massed-raid", "raider", building=0.3, upgrades=3, party=2 / 3)
HUNT_COURIERS = Tactic(
    "hunt-couriers", "raider", building=0.2, upgrades=3, party=1 / 3, trips=2, hunters=1 / 3
)
USUAL: dict[Side, tuple[Tactic, ...]] = {
    "host": (BUILD_FIRST, ARM_FIRST, GUARD),
    "raider": (EARLY_RUSH, MASSED_RAID, HUNT_COURIERS),
}

# Within the rules, and some against their spirit. They are tried apart from the mixed games.
SWAP_CARDS = Tactic("swap-cards", "raider", building=0.2, upgrades=3, party=1 / 3, swappers=1 / 2)
SWAP_UPGRADED = Tactic(
    "swap-upgraded", "raider", building=0.1, upgrades=3, party=2 / 3, swappers=1, swap_upgrades=1
)
TAKE_TURNS = Tactic(
    "take-turns",
    "raider",
    building=0.1,
    upgrades=3,
    party=2 / 3,
    swappers=1 / 2,
    swap_upgrades=1,
    takes_turns=True,
)
LAST_MINUTE = Tactic("last-minute", "host", building=0.1, guards=1 / 3, rebuilds=False, hoards=15)
RELENTLESS_RAID = Tactic(
    "relentless-raid", "raider", building=0.1, upgrades=3, party=2 / 3, trips=0
)
LONE_LACKEYS = Tactic("lone-lackeys", "raider", building=0.3, upgrades=3, party=2 / 3, pests=3)
LOOPHOLES = (SWAP_CARDS, SWAP_UPGRADED, TAKE_TURNS, LAST_MINUTE, RELENTLESS_RAID, LONE_LACKEYS)

# The values among which the best reply to a ruleset is searched for. A repeat is drawn oftener.
_HUNTING = {"upgrades": (1, 2, 3, 4, 5), "hunters": (0, 0, 0, 1 / 6, 1 / 3, 2 / 3)}
_RAIDING = _HUNTING | {
    "building": (0.02, 0.1, 0.2, 0.3, 0.5),
    "party": (1 / 6, 1 / 3, 1 / 2, 2 / 3, 1),
    "trips": (0, 0, 1, 2),
    "foresight": (0, 1, 2, 4, 100),
    "pests": (0, 0, 0, 0, 0, 1),
}
CHOICES: dict[Role, dict[str, tuple[float, ...]]] = {
    "host": _HUNTING
    | {
        "building": (0.05, 0.1, 0.2, 0.4, 1),
        "guards": (1 / 6, 1 / 3, 1 / 2, 2 / 3, 5 / 6),
        "lives_first": (False, True),
        "rebuilds": (False, True),
        "hoards": (0, 5, 10, 15, 25),
    },
    "raider": _RAIDING,
    "pair": _RAIDING
    | {
        "swappers": (1 / 6, 1 / 3, 1 / 2, 1),
        "swap_upgrades": (0, 1),
        "takes_turns": (False, True),
    },
}
