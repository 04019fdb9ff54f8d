"""Known failures in a run: replay them, excuse the cases that they match, and draft new ones."""
