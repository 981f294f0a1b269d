"""`suitors deck`: a table game's cards and rules."""

from argparse import ArgumentTypeError, Namespace

from domain.files.faults import check_ending
from gui.cli.options import Commands, add_command, add_output, add_paper, write_output
from reports.decks import FLIPS, MAX_OFFSET, Printing, offset_in
from reports.words.tabletop.rules import WORDS
from resources.i18n import _, decimal


def add_commands(commands: Commands) -> None:
    help = _("make a table game's cards and rules")
    command = add_command(commands, "deck", deck, help, game=False)
    command.add_argument("game", choices=WORDS, type=str.lower, help=_("the table game"))
    help = _("the edge that two-sided sheets turn over on; none leaves out the backs")
    command.add_argument("--flip", choices=FLIPS, default="long", help=help)
    help = _("millimetres to move the backs, for a printer that drifts")
    command.add_argument(
        "--offset", type=_millimetres, nargs=2, default=(0, 0), metavar=("RIGHT", "DOWN"), help=help
    )
    add_output(command)
    add_paper(command)


def deck(options: Namespace) -> None:
    from reports.decks.assemble import deck_pdf

    check_ending(options.output, ".pdf")
    printing = Printing(options.paper, options.flip, *options.offset)
    write_output(options.output, deck_pdf(options.game, printing))


def _millimetres(text: str) -> float:
    if (offset := offset_in(text)) is None:
        most = decimal(MAX_OFFSET)
        message = _("“{text}” is not a number from {least} to {most}")
        raise ArgumentTypeError(message.format(text=text, least=f"-{most}", most=most))
    return offset
