"""Look up the audit's mutants by their description."""

from gradspec.audit.catalogue import all_mutants


def find(text):
    return next(mutant for mutant in all_mutants() if text in str(mutant))
