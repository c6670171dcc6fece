"""A showdown as JSON. The keys here are public."""

from generator.document.showdown.showdowns import (
    best_first,
    exact_wins_by_type,
    methods_run,
    setting,
)
from generator.document.writers.json import Json
from generator.showdown.players.holdings import written
from generator.showdown.share import PotShare
from generator.showdown.verdict import Verdict


def showdown_json(verdict: Verdict, by_hand: bool = False) -> Json:
    players = [
        _share(player.text, share)
        for player, share in zip(verdict.showdown.players, verdict.shares, strict=True)
    ]
    if by_hand:
        for seat, player in enumerate(players):
            hands = best_first(verdict.starts_of(seat))
            player["by_hand"] = {name: _share(name, share) for name, share in hands.items()} or None
    lead = verdict.lead and {
        "ahead": verdict.lead.ahead,
        "changes": [
            {"ahead": leaders, "cards": written(cards, " ").split()}
            for leaders, cards in verdict.lead.changes.items()
        ],
    }
    return {
        "total": verdict.total,
        "players": players,
        "words": setting(verdict.showdown),
        "methods": methods_run(verdict),
        "trials": verdict.trials,
        "lead": lead,
        "notes": verdict.notes,
        "full_weight": verdict.showdown.full_weight,
    }


def _share(hand: str, share: PotShare) -> Json:
    return {
        "hand": hand,
        "wins": share.wins.favourable,
        "ties": share.ties.favourable,
        "equity": None if share.equity is None else str(share.equity),
        "estimate": None if share.estimate is None else float(share.estimate),
        "interval": share.interval,
        "wins_by_type": exact_wins_by_type(share),
    }
