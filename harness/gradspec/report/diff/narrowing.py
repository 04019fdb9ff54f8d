"""Describe how a cell that both runs judged was judged on fewer cases in the second."""

from gradspec.report.model import FeaturesRecord, ResultRecord


def narrowing(old: ResultRecord, new: ResultRecord) -> str | None:
    """Say what the new result left out. If the runs drew different cases, that may be chance."""
    if dropped := [kind for kind in old.derivatives if kind not in new.derivatives]:
        return f"no longer judged: {', '.join(dropped)}"
    return new_default(old, new) or new_refusal(old, new)


def new_default(old: ResultRecord, new: ResultRecord) -> str | None:
    """Name an option that the backend no longer takes. This does not depend on the cases."""
    lost = [name for name in new.unsupported_options if name not in old.unsupported_options]
    return f"{lost[0]} was drawn only at its default: the op does not take it" if lost else None


def new_refusal(old: ResultRecord, new: ResultRecord) -> str | None:
    refusals = [] if old.refusals else [f"some cases were refused: {why}" for why in new.refusals]
    declined = [] if old.declined else new.declined
    return next(iter([*refusals, *declined]), None)


def refused_features(
    old: FeaturesRecord | None, new: FeaturesRecord | None, same_cases: bool
) -> str | None:
    """Name the features that the old run judged, and that the new run saw only refused."""
    if not (old and new):
        return None
    lost = [feature for feature in new.refused if feature in old.judged]
    # With different cases, a feature may by chance occur only beside one that was always refused.
    is_certain = same_cases or (lost == new.refused and not old.refused)
    return f"calls with {', '.join(lost)} are refused now" if lost and is_certain else None
