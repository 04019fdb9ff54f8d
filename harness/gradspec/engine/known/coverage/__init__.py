"""Record what a run judged, and detect when a later run can no longer judge it."""
