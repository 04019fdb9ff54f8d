"""Parse and evaluate the expressions in specs."""
