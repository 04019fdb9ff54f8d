"""Scheduling, judging and shrinking. A run is a stream of typed events."""
