"""Findings, their reproducers, and the files that list known failures."""
