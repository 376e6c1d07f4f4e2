"""Rebuilds broken tables and finds a rack's best play. Pure: it reads no clock, and is told when time is up."""

from referee.solver.best_play import Play, best
from referee.solver.deadline import never
from referee.solver.rescuing import Rescue, rescue

__all__ = ["Play", "Rescue", "best", "never", "rescue"]
