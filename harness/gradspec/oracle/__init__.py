"""Compute what a program should give and how far rounding may move it, and judge observations."""
