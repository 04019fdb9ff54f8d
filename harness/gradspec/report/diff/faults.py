"""Match the findings and known failures of one run with those of another."""

from gradspec.findings.signature import (
    ANY,
    COMPARE_RUNS,
    COMPARE_WITH_ENTRY,
    Signature,
    Subject,
    Symptom,
)
from gradspec.report.model import EntryRecord, FindingRecord

Fault = FindingRecord | EntryRecord


def signature_of(fault: Fault) -> Signature:
    """Describe a record of results.json. Modes are left out, since runs are compared by cell."""
    symptom = Symptom.of_stored(fault.kind, fault.site)
    return Signature(_subject(fault), symptom, traits=frozenset(fault.traits))


def _subject(fault: Fault) -> Subject:
    if isinstance(fault, EntryRecord):
        return Subject(behaviour=fault.spec) if fault.spec else Subject(frozenset(fault.ops))
    if fault.subject == fault.spec:
        return Subject(behaviour=ANY if fault.kind == "raised" else fault.spec)
    if fault.subject == "any op":
        return Subject()
    # A user's function may have been renamed between the runs, so its name is not compared.
    return Subject(frozenset(fault.ops)) if fault.ops else Subject(function=ANY)


def covers(known: Fault, other: Fault) -> bool:
    """Whether `other` is the fault `known`.

    Different ids prove nothing: an id changes with the simplest mode and with how shrinking went.
    """
    own, others = signature_of(known), signature_of(other)
    if known.id == other.id:
        return not own.symptom.is_milder_than(others.symptom)
    if known.is_of_user_code and other.is_of_user_code and type(known) is not type(other):
        # Such an entry names a spec, whatever its code is called, and has no traits.
        return (known.spec, known.kind, known.site) == (other.spec, other.kind, other.site)
    is_with_entry = isinstance(known, FindingRecord) and isinstance(other, EntryRecord)
    return own.covers(others, COMPARE_WITH_ENTRY if is_with_entry else COMPARE_RUNS)
