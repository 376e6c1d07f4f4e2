"""Tournaments: who sits where in each stage, and how the results are ranked. Each table is an ordinary game."""
