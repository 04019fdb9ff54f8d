"""Plan a run, judge its cases, and shrink the failures. A run is a stream of typed events."""
