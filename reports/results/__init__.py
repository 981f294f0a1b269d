"""The results, as a PDF or a spreadsheet."""

from pathlib import Path

from domain.files.faults import check_ending
from domain.siege.game import Game
from reports.progress import Progress, unwatched

ENDINGS = (".pdf", ".csv", ".xlsx")


def results(
    game: Game, path: Path, *, names: bool = False, progress: Progress = unwatched
) -> bytes:
    """The results in the form that the path's ending asks for."""
    check_ending(path, *ENDINGS)
    # Imported here: each brings a library that is slow to load.
    if path.suffix.lower() == ".pdf":
        from reports.results.report import report_pdf

        return report_pdf(game, names=names, progress=progress)
    from reports.results.spreadsheets import results_csv, results_xlsx

    return results_csv(game) if path.suffix.lower() == ".csv" else results_xlsx(game, names=names)
