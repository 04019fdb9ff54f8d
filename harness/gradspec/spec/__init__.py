"""From YAML files to validated specs, and from a spec to a program."""
