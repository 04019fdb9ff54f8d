"""The intermediate representation: programs, scripts, modes, cases and observations."""
