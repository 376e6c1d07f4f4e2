"""What the two networks' outputs mean. Training and reading both go by this."""

from referee.tiles import COLOURS, HIGHEST

# The finder gives two maps: the log-odds that a numeral is centred in a cell, and the log of its tile's relative size.
FINDER_STRIDE = 4
FINDER_TILE_PIXELS = 20

# The classifier gives a row for each crop.
UPRIGHT = 0
"""The log-odds that the crop shows a tile, about upright and in the middle."""
NUMBER = slice(1, HIGHEST + 2)
"""A logit for each number, the joker's 0 first."""
COLOUR = slice(NUMBER.stop, NUMBER.stop + len(COLOURS))
CORRECTION = slice(COLOUR.stop, COLOUR.stop + 6)
"""The top two rows of the tile's true pose as seen from the crop's, less the identity."""
DROP = CORRECTION.stop
"""How far below the numeral the middle of the tile is."""
CLASSIFIER_OUTPUTS = DROP + 1
