"""Load YAML files as validated specs, and turn a spec into a program."""
