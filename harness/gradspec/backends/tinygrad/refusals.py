"""Reading tinygrad's exceptions. Any that is not a refusal is a finding."""

import re

_REFUSALS = (
    r"cannot set attn_mask when is_causal=True",
    r"didn't JIT anything",  # Every result is empty.
    # tinygrad does not reshard for an op that moves elements along a split axis.
    r"moved items between shards",
    r"(padding|shrinking) not supported for root\.marg",
    r"flipping not supported on sharded axis",
    r"multi axis uneven",
)
REFUSAL = re.compile("|".join(_REFUSALS))
