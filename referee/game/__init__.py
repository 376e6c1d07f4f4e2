"""Racks, rounds, games, the turn clock and statistics as values. Pure: the time is handed in, and nothing is stored."""
