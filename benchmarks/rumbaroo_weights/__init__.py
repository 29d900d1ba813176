"""Fits the weights of Rumbaroo's Expert to seeded rounds. Needs numpy and g++.

Two moves seldom differ by more than a point or two of chance, so it takes more rounds than the
engine could play. `model/` is a quick likeness of the game, of Hard and of Expert's search, used
only here. A judge who sees every hand learns from its results, and Expert learns from the judge.
"""
