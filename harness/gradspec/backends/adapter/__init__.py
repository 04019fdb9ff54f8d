"""Run a user's `gradspec.Backend`."""
