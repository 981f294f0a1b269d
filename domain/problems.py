"""What can go wrong through no fault of the program. `reports.words` puts it into words."""

from enum import Enum


class Problem(Exception):
    """An expected failure, with its reason and details. Any other exception is a bug of ours."""

    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details
