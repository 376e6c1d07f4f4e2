"""Prints every figure in docs/benchmarks.md: `python -m benchmarks [NAME...]`. Needs Linux and the `bench` extra."""

import compileall
import importlib
import os
import platform
import sys
from pathlib import Path

NAMES = (
    "startup",
    "moves",
    "scale",
    "sheets",
    "durability",
    "screen",
    "phones",
    "photo",
    "seating",
    "recovery",
    "ask",
    "solver",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {', '.join(sorted(unknown))}. Choose from: {', '.join(NAMES)}")

# Start-up times are only fair with compiled bytecode, as an installed program has.
for folder in ("referee", "rules", "data"):
    compileall.compile_dir(Path(__file__).parent.parent / folder, quiet=1)

print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or NAMES:
    print(f"\n## {name}\n", flush=True)
    importlib.import_module(f"benchmarks.{name}").report()
