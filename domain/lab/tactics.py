"""How a team goes about the game. No tactic reads the point values, so games can be re-scored."""

from dataclasses import dataclass

from domain.siege.rules.ruleset import Side


@dataclass(frozen=True, slots=True)
class Tactic:
    id: str
    side: Side
    building: float  # the share of its income that the team will spend on new buildings
    # The host
    guards: float = 0  # the share of the team that stays at home; more after losses
    lives_first: bool = False  # builds for lives, and not for what a building unlocks
    builds_last: bool = False  # saves up, and builds just before the whistle
    # Raiders
    upgrades: int = 0  # on a card that is fit to raid or hunt; more after losses
    party: float = 0  # the share of the team that raids together; more after losses
    trips: int = 1  # to the bank between two raids
    hunters: float = 0  # the share of the team that lies in wait for couriers
    swappers: float = 0  # the share that swaps new cards with a friendly team


BUILD_FIRST = Tactic("build-first", "host", building=1, guards=1 / 3, lives_first=True)
ARM_FIRST = Tactic("arm-first", "host", building=0.2, guards=1 / 3)
GUARD = Tactic("guard", "host", building=0.4, guards=1 / 2)
EARLY_RUSH = Tactic("early-rush", "raider", building=0.1, upgrades=1, party=1 / 3)
MASSED_RAID = Tactic("massed-raid", "raider", building=0.3, upgrades=3, party=2 / 3)
HUNT_COURIERS = Tactic(
    "hunt-couriers", "raider", building=0.2, upgrades=3, party=1 / 3, trips=2, hunters=1 / 3
)
# Within the rules and against their spirit. They are tried apart from the mixed games.
LAST_MINUTE = Tactic("last-minute", "host", building=0.1, guards=1 / 3, builds_last=True)
SWAP_CARDS = Tactic("swap-cards", "raider", building=0.2, upgrades=3, party=1 / 3, swappers=1 / 2)

USUAL: dict[Side, tuple[Tactic, ...]] = {
    "host": (BUILD_FIRST, ARM_FIRST, GUARD),
    "raider": (EARLY_RUSH, MASSED_RAID, HUNT_COURIERS),
}
LOOPHOLES = (SWAP_CARDS, LAST_MINUTE)
