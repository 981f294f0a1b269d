"""Cards and money (rules 1 to 5, 8 and 9)."""

from collections.abc import Iterator

from domain.siege.entries import Build, BuyUpgrade, Confiscate, CorrectCard, Home, Withdraw
from domain.siege.facts import (
    Built,
    CameHome,
    CardCorrected,
    Confiscated,
    Fact,
    Paid,
    Upgraded,
    Withdrew,
)
from domain.siege.referee.moment import Moment, breach
from domain.siege.refusals import Reason, Refusal
from domain.siege.ruleset import Building, Upgrade
from domain.siege.state.roster import Player, Team


def withdraw(now: Moment, entry: Withdraw) -> Iterator[Fact]:
    player = now.player(entry.player)
    if not now.card(player).stamped:
        remedy = CorrectCard(player.name, stamped=True)
        raise Refusal(Reason.NOT_STAMPED, remedy, player=player.name)
    yield Withdrew(player.id, now.rules.withdrawal)


def confiscate(now: Moment, entry: Confiscate) -> Iterator[Fact]:
    player = now.player(entry.player)
    yield Confiscated(player.id, now.card(player).money)


def home(now: Moment, entry: Home) -> Iterator[Fact]:
    player, ledger = now.player(entry.player), now.before.ledger
    yield CameHome(player.id, player.id not in ledger.cards, ledger.loot.get(player.id, 0))


def correct_card(now: Moment, entry: CorrectCard) -> Iterator[Fact]:
    player = now.player(entry.player)
    upgrades = None if entry.upgrades is None else now.upgrades(entry.upgrades)
    was = now.before.ledger.cards.get(player.id)
    yield CardCorrected(
        player.id, was, upgrades, entry.money, entry.wear, entry.stamped, entry.loot
    )


def buy_upgrade(now: Moment, entry: BuyUpgrade) -> Iterator[Fact]:
    player, upgrade = now.player(entry.player), now.upgrade(entry.upgrade)
    team = now.state.roster.teams[player.team]
    if upgrade.side != team.side:
        raise Refusal(Reason.OTHER_SIDES, thing=upgrade, team=team.name)
    now.check_no_siege(team)
    _check_fits_card(now, player, upgrade)
    if not now.field.standing(team.id, upgrade.building):
        building = now.rules.building(upgrade.building)
        remedy = now.untyped(team, building)
        raise Refusal(Reason.BUILDING_NEEDED, remedy, upgrade=upgrade, building=building)
    now.check_money(player, upgrade.price)
    yield Upgraded(player.id, upgrade.id)
    yield Paid(player.id, upgrade.price)


def build(now: Moment, entry: Build) -> Iterator[Fact]:
    team = now.team(entry.team)
    building = now.building(entry.building, team)
    now.check_no_siege(team)
    yield Built(team.id, building.id, _copy_number(now, team, building))
    if entry.paid is not None:
        yield from _pool(now, team, building, entry.paid)
    last_minute = now.rules.house_rules.no_building_after_minute
    if last_minute is not None and now.at > last_minute * 60:
        yield from breach(entry, "no_building_after_minute", last_minute)


def _check_fits_card(now: Moment, player: Player, upgrade: Upgrade) -> None:
    card = now.card(player)
    if held := card.in_the_way_of(upgrade, now.rules):
        reason = Reason.ALREADY_HELD if held == upgrade else Reason.GROUP_TAKEN
        remedy = CorrectCard(player.name, card.without(held.id).upgrades)
        raise Refusal(reason, remedy, player=player.name, upgrade=upgrade, other=held)
    if upgrade.after and not card.is_ready_for(upgrade):
        remedy = CorrectCard(player.name, (*card.upgrades, upgrade.after))
        preceding = now.rules.upgrade(upgrade.after)
        raise Refusal(Reason.PRECEDING_NEEDED, remedy, upgrade=upgrade, other=preceding)


def _copy_number(now: Moment, team: Team, building: Building) -> int:
    standing = [copy for copy in now.field.copies_of(team.id, building.id) if copy.lives]
    if any(copy.builds for copy in standing):
        raise Refusal(Reason.ALREADY_STANDING, building=building, team=team.name)
    # One that stands without having been built is known only from a count: adopt it.
    return standing[0].number if standing else now.next_copy(team, building)


def _pool(now: Moment, team: Team, building: Building, shares: dict[str, int]) -> Iterator[Fact]:
    payers = {now.player(name): share for name, share in shares.items()}
    for player in payers:
        if player.team != team.id:
            raise Refusal(Reason.NOT_A_TEAM_MATE, player=player.name, team=team.name)
    if (total := sum(shares.values())) != building.price:
        raise Refusal(Reason.SHARES_DO_NOT_ADD_UP, total=total, price=building.price)
    for player, share in payers.items():
        if share:
            now.check_money(player, share)
            yield Paid(player.id, share)
