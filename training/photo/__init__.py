"""Renders scenes of tiles, and trains the two networks that read photos on them."""
