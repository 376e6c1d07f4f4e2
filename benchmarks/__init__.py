"""Measures speed, memory and accuracy: `python -m benchmarks`."""
