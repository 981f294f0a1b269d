"""The demo game."""

from domain.siege.results.discrepancies import discrepancies
from domain.siege.scoring import scores
from domain.siege.state import State
from gui.core.workspace import create_demo
from resources import DEMO_LOG
from tools import demo


def test_the_demo_is_what_the_simulator_makes_of_the_shipped_tables():
    assert DEMO_LOG.read_bytes() == demo.demo_log(), "run: python -m tools.demo"


def test_sieges_and_radio_totals_alone_give_the_score_of_the_whole_ledger(tmp_path):
    file = create_demo(tmp_path)
    state = file.game.state
    file.close()
    assert not state.full_ledger
    assert not list(discrepancies(state))
    whole = State(demo.RULES, demo.first_half()[0])
    assert list(scores(state).values()) == list(scores(whole).values())
