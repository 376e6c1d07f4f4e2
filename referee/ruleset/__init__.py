"""The one set of rules that drives every job, and the agreement that it comes from."""

from referee.ruleset.agreement import Agreement, Edition
from referee.ruleset.rules import CLASSIC, Ruleset
from referee.ruleset.switches import SWITCHES, Settings, Value, validated

__all__ = ["CLASSIC", "SWITCHES", "Agreement", "Edition", "Ruleset", "Settings", "Value", "validated"]
