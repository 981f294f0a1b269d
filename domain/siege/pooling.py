"""Proposing who pays what for a building (rule 5)."""

from collections.abc import Mapping


def propose_shares(purses: Mapping[str, int], price: int, step: int) -> dict[str, int]:
    """Take a withdrawal at a time from the fullest purse, so that whole boxes get crossed out.

    If the purses hold too little, the shares add up to less than the price.
    """
    shares = dict.fromkeys(purses, 0)
    due = min(price, sum(purses.values()))
    while due:
        payer = max(purses, key=lambda name: purses[name] - shares[name])
        share = min(step, due, purses[payer] - shares[payer])
        shares[payer] += share
        due -= share
    return shares
