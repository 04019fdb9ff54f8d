"""Compare refgrad with PyTorch on PyTorch's own OpInfo samples: values and gradients, in float64.

Ops that take complex numbers are also compared in complex128.

Usage: python benchmarks/opinfo.py [OP ...]. It exits with 1 if a disagreement is unexplained.
"""

import argparse
import sys
import warnings
from collections import Counter

import torch
from tabulate import tabulate

import refgrad
from against_opinfo.survey import AGREE, EXPLAINED, TRANSLATIONS, UNEXPLAINED, survey
from gradspec.spec.catalogue import op_spec


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", metavar="OP", help="an op of refgrad; default: all")
    ops = set(parser.parse_args().ops) or {op for op in refgrad.OPS if op_spec(op)}
    if unknown := ops - refgrad.OPS.keys():
        parser.error(f"refgrad has no op {', '.join(sorted(unknown))}")
    names = {name for name, translation in TRANSLATIONS.items() if translation.op in ops}
    if not names:
        parser.error("PyTorch has no OpInfo for these ops")
    warnings.simplefilter("ignore", UserWarning)  # PyTorch's notices of deprecation.
    from torch.testing._internal.common_methods_invocations import op_db  # It takes seconds.

    infos = [info for info in op_db if info.full_name in names]
    if missing := names - {info.full_name for info in infos}:
        parser.error(f"PyTorch {torch.__version__} has no OpInfo {', '.join(sorted(missing))}")
    counts = survey(infos)

    totals, compared, rows = Counter(), set(), []
    for (verdict, reason), by_op in sorted(counts.items()):
        totals[verdict] += by_op.total()
        compared |= by_op.keys() if verdict in (AGREE, EXPLAINED) else set()
        listed = ", ".join(sorted(by_op)) if len(by_op) < 5 else f"{len(by_op)} ops"
        rows.append((verdict, by_op.total(), listed, reason))
    print(tabulate(rows, ["Outcome", "Samples", "Ops", "Reason"]))
    print(f"\nPyTorch {torch.__version__}: {totals.total()} samples of {len(infos)} OpInfos")
    print(", ".join(f"{verdict}: {count}" for verdict, count in totals.items()))
    print(f"Compared: {len(compared)} of {len(ops)} ops")
    absent = ops - {translation.op for translation in TRANSLATIONS.values()}
    print(f"Without an OpInfo: {', '.join(sorted(absent)) or 'none'}")
    return int(totals[UNEXPLAINED] > 0)


if __name__ == "__main__":
    sys.exit(main())
