"""The one intermediate form: programs, modes, cases and observations."""
