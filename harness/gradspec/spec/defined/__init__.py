"""Ops of the user's own: a spec with the key `op` defines one, whose meaning is its `forward`."""
