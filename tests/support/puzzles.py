"""A small puzzle with two answers, to store as a day's."""

from tests.support.positions import table

TABLE = table("R4 R5 R6 R7 R8 | B8 G8 Y8 | B9 B10 B11")
RACK = ("B4", "G4")
TIDIEST = table("R5 R6 R7 R8 | B8 G8 Y8 | B9 B10 B11 | R4 B4 G4")
ANOTHER = table("R5 R6 R7 | B8 G8 Y8 R8 | B9 B10 B11 | R4 B4 G4")
