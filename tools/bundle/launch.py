"""Where both of the bundle's programs start, and every process that they start in turn."""

import multiprocessing
import os
import sys

from domain.roster import unpack


def main() -> int:
    multiprocessing.freeze_support()  # a worker of the simulator goes no further
    if sys.argv[1:3] == unpack.STARTED_BY:
        unpack.main(sys.argv[3:])
        return 0
    provide_streams()
    if sys.platform == "linux":
        keep_libraries_to_ourselves()
    from gui import cli

    return cli.main()


def provide_streams() -> None:
    """A program started by a double click on Windows has none."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123


def keep_libraries_to_ourselves() -> None:
    """The system's PDF viewer, opened from the console, must not load the bundle's libraries."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # our own children then find them anew


if __name__ == "__main__":
    sys.exit(main())
