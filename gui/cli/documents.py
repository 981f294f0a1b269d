"""`suitors print`, `report` and `anonymize`. reportlab loads only when one of them runs."""

import argparse
from argparse import Namespace

from domain.files.faults import check_ending
from domain.files.game_file import GameFile, read_game, write_game
from domain.siege.state import SPARES, State
from gui.cli.options import (
    Commands,
    add_command,
    add_number,
    add_output,
    add_paper,
    add_switch,
    warn,
    write_output,
)
from reports.kit import ITEMS, Order, printed_before
from reports.paper.limits import MAX_CARDS
from reports.words.problems import explain
from resources.i18n import _


def add_commands(commands: Commands) -> None:
    sub = add_command(commands, "print", print_kit, _("make the print kit as a PDF"))
    add_output(sub)
    sub.add_argument(
        "--only", type=_items, default=tuple(ITEMS), metavar="ITEMS", help=", ".join(ITEMS)
    )
    add_number(sub, "--cards", 0, MAX_CARDS, _("player cards for each team"))
    add_number(
        sub, "--first-serial", 1, 99_999, _("for a reprint: the first card's number"), default=1
    )
    add_paper(sub)
    help = _("order the pages by where they go: each base, the bank, the organizer")
    add_switch(sub, "--by-envelope", help)
    add_switch(sub, "--no-names", _("leave the children's names out"))
    add_switch(sub, "--phone", _("only the leaders' guides, on pages for a phone"))

    sub = add_command(commands, "report", report, _("write the results as .pdf, .csv or .xlsx"))
    add_output(sub)
    add_switch(sub, "--names", _("name players, not only teams"))
    add_switch(sub, "--journal", _("in a CSV, the journal and not the results"))
    add_switch(sub, "--full", _("in a PDF, also every siege, the best defences and the tables"))
    sub.add_argument(
        "--diplomas", choices=("teams", "children"), help=_("in a PDF, only the diplomas for these")
    )
    add_paper(sub)

    sub = add_command(commands, "anonymize", anonymize, _("save a copy of the game without names"))
    add_output(sub)


def print_kit(options: Namespace) -> None:
    from reports.kit.assemble import kit_pdf
    from reports.kit.leader_guide import phone_guide

    check_ending(options.output, ".pdf")
    state = read_game(options.game).state
    if options.phone:
        write_output(options.output, phone_guide(state))
        return
    after = dict.fromkeys((*state.roster.teams, SPARES), options.first_serial - 1)
    names = not options.no_names
    order = Order(options.only, options.cards, after, names, options.paper, options.by_envelope)
    _warn_of_missing_letters(state, names=order.names)
    write_output(options.output, kit_pdf(state, order))
    if remark := printed_before(state, order):
        advice = _("For new ones, add --first-serial {serial}.")
        warn(f"{remark} {advice.format(serial=max(state.printed.values()) + 1)}")


def report(options: Namespace) -> None:
    from domain.files.camp_games import settings_around
    from reports.results import results

    with GameFile(options.game, write=False) as file:
        game, camp = file.game, settings_around(file)
    if options.output.suffix.lower() == ".pdf":
        _warn_of_missing_letters(game.state, names=options.names or options.diplomas == "children")
    how = {key: getattr(options, key) for key in ("names", "journal", "full", "diplomas", "paper")}
    how["scale"] = camp and camp.games_scale
    write_output(options.output, results(game, options.output, **how))


def anonymize(options: Namespace) -> None:
    from reports.results.nameless import nameless_copy

    write_game(options.output, nameless_copy(read_game(options.game)))


def _warn_of_missing_letters(state: State, *, names: bool) -> None:
    from reports.proofs import lacking_letters

    if problem := lacking_letters(state, names=names):
        warn(explain(problem))


def _items(text: str) -> tuple[str, ...]:
    items = tuple(item.strip() for item in text.split(","))
    for item in items:
        if item not in ITEMS:
            message = _("the kit has no item “{item}”; choose from {items}")
            raise argparse.ArgumentTypeError(message.format(item=item, items=", ".join(ITEMS)))
    return items
