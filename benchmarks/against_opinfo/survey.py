"""Classify each sample as agreeing, explained, not mapped or unexplained."""

from collections import Counter, defaultdict

import torch

from against_opinfo.explanations import explanation
from against_opinfo.families import TRANSLATIONS
from against_opinfo.pair import Pair, disagreements
from against_opinfo.translation import Unmapped
from refgrad.ops.facts import FACTS

AGREE, EXPLAINED, UNMAPPED, UNEXPLAINED = "agree", "explained", "not mapped", "UNEXPLAINED"


def outcome(pair):
    """Return the sample's class, and the reason for it."""
    try:
        ours = pair.ours(pair.cotangents)
    except Unmapped as reason:
        return UNMAPPED, str(reason)
    except ValueError as refusal:
        return UNEXPLAINED, str(refusal)
    differences = disagreements(ours, pair.theirs(pair.cotangents))
    if not differences:
        has_elements = any(output.size for output in ours.outputs)
        return AGREE, "" if has_elements else "the result is empty"
    if reason := explanation(pair, differences):
        return EXPLAINED, reason
    key, index, one, other = differences[0]
    what = f"output {key}" if isinstance(key, int) else f"the gradient of argument {key[1:]}"
    return UNEXPLAINED, f"{what} at {[*map(int, index)]} is {one}, and {other} in PyTorch"


def survey(infos):
    """Count the samples of each op, by class and reason."""
    counts = defaultdict(Counter)
    for info in infos:
        translation = TRANSLATIONS[info.full_name]
        dtypes = [torch.float64] if torch.float64 in info.dtypes else []
        is_complex = torch.complex128 in info.supported_backward_dtypes("cpu")
        dtypes += [torch.complex128] if is_complex and FACTS[translation.op].takes_complex else []
        for dtype in dtypes:
            for sample in info.sample_inputs("cpu", dtype, requires_grad=info.supports_autograd):
                counts[outcome(Pair(info, translation, sample))][translation.op] += 1
    return counts
