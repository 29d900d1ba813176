"""Positions written as text, so that a test shows its tiles."""

from games.engine.catalogue import GAMES


def tiles(text):
    return tuple(text.split())


def table(text):
    """`table("R1 R2 R3 | B5 G5 Y5")` is two melds."""
    return tuple(tiles(meld) for meld in text.split("|") if meld.strip())


def build_state(game_key, given, rules=None):
    """The state that a rule case's `given` describes, under its house `rules`."""
    seats = len(given["hands"])
    pile = given.get("pile") or ["R1"]
    defaults = {
        "pool": [],
        "turn": 0,
        "opened": [True] * seats,
        "seed": "00" * 32,
        "pouches": [None] * seats,
        "skips": [0] * seats,
        "pile": pile,
        "colour": pile[-1][0],
        "rules": GAMES[game_key].read_rules(rules),
    }
    return GAMES[game_key].read_state(defaults | given)


def known_to(state, seat):
    """The tiles of `state` that lie where `seat` can see them. `None` is a spectator."""
    is_rumbaroo = hasattr(state, "pile")
    own = [] if seat is None else [state.held(seat) if is_rumbaroo else state.hands[seat]]
    return [*own, state.table, state.pile[-1:] if is_rumbaroo else ()]


def crowded(game_key="tile-rummy"):
    """A table of 90 tiles and a rack of 53: more than one bag holds, to try both at once."""
    runs = [[f"{c}{n}" for n in range(1, 14)] for c in "RB"]
    runs += [[f"{c}{n}" for n in range(start, start + 4)] for c in "GY" for start in (1, 5, 9)]
    groups = [[f"{c}{n}" for c in "RBGY"[: 3 + (n <= 4)]] for n in range(1, 13)]
    rack = [f"{c}{n}" for c in "RBGY" for n in range(1, 14)]
    position = {"table": runs + groups, "hands": [[*rack, "J"], ["G1"]], "pool": ["Y1", "Y2"]}
    return build_state(game_key, position)
