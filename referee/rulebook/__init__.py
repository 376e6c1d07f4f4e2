"""The rulebook: its entries, their wording under any rules, and loading them."""
