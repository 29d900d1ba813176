"""Fits the weights of Rumbaroo's Expert to seeded rounds. Needs numpy.

Results alone mislead: a full table looks dangerous only because Hard lays when it is ahead. So a
judge who sees every hand learns from the results, and Expert learns from the judge.
"""
