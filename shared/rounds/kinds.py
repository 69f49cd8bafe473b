"""Every feature's kinds of round. Nothing else asks which kind a round is."""

from shared.features import of_each_feature
from shared.rounds.kind import Kind

KINDS: dict[str, Kind] = {kind.name: kind for module in of_each_feature("kind") for kind in module.KINDS}
