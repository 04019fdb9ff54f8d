"""Reading tinygrad's exceptions. Any that is not a refusal is a finding."""

import re

_REFUSALS = (r"cannot set attn_mask when is_causal=True",)
REFUSAL = re.compile("|".join(_REFUSALS))
