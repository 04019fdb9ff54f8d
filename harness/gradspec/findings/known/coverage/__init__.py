"""The `judged` section of a known-failure file."""
