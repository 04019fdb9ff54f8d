"""Deciding whether the findings of a run are faults of the framework, or false alarms."""
