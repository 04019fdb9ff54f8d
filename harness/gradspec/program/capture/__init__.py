"""Record a script's graph, and build the variants of it that show what happens inside."""
