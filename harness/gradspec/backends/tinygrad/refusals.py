"""Tell tinygrad's refusals from its other exceptions, which are findings."""

import re

_REFUSALS = (
    # Not implemented: both kinds of mask at once.
    r"cannot set attn_mask when is_causal=True",
    # Every result is empty, so there is no kernel to capture and no number to judge.
    r"didn't JIT anything",
    # Not implemented: resharding for an op that moves elements along a split axis.
    r"moved items between shards",
    r"(padding|shrinking) not supported for root\.marg",
    r"flipping not supported on sharded axis",
    r"multi axis uneven",
)
REFUSAL = re.compile("|".join(_REFUSALS))
