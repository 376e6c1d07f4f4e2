"""From a picture to tiles. `reading`, `doubt` and `formats` are plain Python; the rest need the `photo` extra."""
