"""Rebuilds broken tables and finds a rack's best play. Pure: it reads no clock, and is told when time is up.

`dynamic_programme` arranges tiles into sets, with no thought for the joker rules. It takes a `problem`, goes number by
number through the choices of `runs` and `groups`, prunes them with `bounds`, and leaves `assembly` to build the sets.

`rescuing` needs no more than that. `best_play` must also obey the rules on table jokers and initial melds, so it runs
`branch_and_bound`: where the judge refuses an arrangement, `branching` divides the plays by `joker_constraints` and
`candidate_sets`, and each part is solved again. `tidying` then disturbs fewer sets, and `steps` says what to move.

docs/solver.md has a worked example.
"""

from referee.solver.best_play import Play, best
from referee.solver.deadline import never
from referee.solver.rescuing import Rescue, rescue

__all__ = ["Play", "Rescue", "best", "never", "rescue"]
