"""Whether a finding or known failure of one run is the same fault as one of another."""

from gradspec.report.model import EntryRecord, FindingRecord

Fault = FindingRecord | EntryRecord
_WRONG_NUMBERS = ("value", "gradient", "precision", "placement")
_CIRCUMSTANCES = {"unused output", "overwritten input", "earlier call"}
"""Traits that an entry may have, and a finding never."""


def _subject(fault: Fault) -> tuple[str, ...] | None:
    """None where it is no one op or behaviour."""
    if isinstance(fault, EntryRecord):
        return (
            None if fault.spec == "any" else (fault.spec,) if fault.spec else (*fault.ops,) or None
        )
    if fault.subject == fault.spec:  # Behaviours that end in one exception have met one fault.
        return None if fault.kind == "raised" else (fault.spec,)
    return None if fault.subject == "any op" else tuple(sorted(set(fault.ops)))


def covers(known: Fault, other: Fault) -> bool:
    """Ids alone will not do: they change with the simplest mode, and with the luck of shrinking."""
    if known.kind == "precision" != other.kind:
        return False
    if known.id == other.id:
        return True
    kinds = {known.kind, other.kind}
    is_alike = known.site == other.site and (len(kinds) == 1 or kinds <= {*_WRONG_NUMBERS})
    subjects = _subject(known), _subject(other)
    has_subject = subjects[0] in (None, subjects[1])
    traits = set(known.traits) - _CIRCUMSTANCES, set(other.traits) - _CIRCUMSTANCES
    if isinstance(other, EntryRecord) and isinstance(known, FindingRecord):
        # An entry may be wider than the fault that it stands for.
        has_subject |= subjects[1] is None
        return is_alike and has_subject and (traits[0] <= traits[1] or traits[1] <= traits[0])
    return is_alike and has_subject and traits[0] <= traits[1]
