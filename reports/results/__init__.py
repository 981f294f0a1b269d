"""The results, as a PDF or a spreadsheet."""

from pathlib import Path

from domain.files.faults import check_ending
from domain.siege.game import Game
from domain.siege.sharing.masking import masked
from reports.progress import Progress, unwatched
from reports.words.terms import numbered_player


def results(
    game: Game,
    path: Path,
    *,
    names: bool = False,
    journal: bool = False,
    paper: str = "a4",
    progress: Progress = unwatched,
) -> bytes:
    """In the form that the path's ending asks for. A CSV holds the results, or the journal."""
    check_ending(path, *((".csv", ".xlsx") if journal else (".pdf", ".csv", ".xlsx")))
    game = game if names else masked(game, numbered_player)
    # Imported here: each brings a library that is slow to load.
    if path.suffix.lower() == ".pdf":
        from reports.results.report import report_pdf

        return report_pdf(game, names=names, paper=paper, progress=progress)
    from reports.results.spreadsheets import as_csv, as_xlsx

    return (
        as_csv(game, journal=journal)
        if path.suffix.lower() == ".csv"
        else as_xlsx(game, names=names)
    )
