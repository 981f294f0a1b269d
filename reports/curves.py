"""What the chart on screen and the chart on paper share."""

from collections.abc import Sequence

# Dash and gap lengths in line widths, so that teams differ without colour.
DASHES: tuple[tuple[float, ...], ...] = (
    (),
    (4, 1.5),
    (1, 1.5),
    (5, 1.5, 1, 1.5),
    (8, 2.5),
    (4, 1.5, 1, 1.5, 1, 1.5),
    (2, 3),
    (8, 1.5, 2, 1.5),
)


def dashes(place: int) -> tuple[float, ...]:
    return DASHES[place % len(DASHES)]


def spread(heights: Sequence[float], gap: float, lowest: float) -> list[float]:
    """Where to put labels that want these heights, so that none covers another."""
    runs: list[list[int]] = []

    def bottom(run: list[int]) -> float:
        middle = sum(heights[index] for index in run) / len(run)
        return max(lowest, middle - gap * (len(run) - 1) / 2)

    for index in sorted(range(len(heights)), key=lambda index: (heights[index], -index)):
        runs.append([index])
        while len(runs) > 1 and bottom(runs[-2]) + gap * len(runs[-2]) > bottom(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    placed = {index: bottom(run) + gap * n for run in runs for n, index in enumerate(run)}
    return [placed[index] for index in range(len(heights))]
