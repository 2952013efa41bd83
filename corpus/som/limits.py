"""How large a map may be. Training keeps the distance between every two cells."""

MAX_SIDE, MAX_CELLS = 200, 6400
