"""Build results.json from a run's events, and render the reports from it."""
