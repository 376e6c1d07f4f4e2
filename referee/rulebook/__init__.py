"""The rulebook: its entries, their wording under any rules, and loading them.

`loading` reads the TOML files into each `entry`. Its `wording` holds the pieces of text for every rule set, and
`Entry.under` picks those for one, fills in their `placeholders`, and gives a `Ruling`.
"""
