import random

import pytest

from domain.siege import undo
from domain.siege.entries import Adjust


@pytest.mark.parametrize("seed", range(20))
def test_a_game_just_opened_has_the_undo_and_redo_that_it_was_closed_with(match, seed):
    dice, game = random.Random(seed), match.game
    done, undone = [], []
    for _ in range(30):
        action = dice.choice(["bonus", "void", "undo", "undo", "redo"])
        source, target = (undone, done) if action == "redo" else (done, undone)
        if action in ("undo", "redo"):
            if source and (voids := undo.taking_back(game.journal, source[-1], undo=True)):
                target.append(game.record(voids))
                source.pop()
        else:
            bonuses = [r for r in game.journal.active() if isinstance(r.entry, Adjust)]
            voids = action == "void" and undo.taking_back(game.journal, bonuses[-1:])
            done.append(game.record(voids or [Adjust("Blue", 1, "Song")]))
            undone.clear()
        assert undo.earlier_steps(game.journal) == (done, undone)
