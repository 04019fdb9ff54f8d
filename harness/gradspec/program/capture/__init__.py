"""Record a script's graph, and the gradient of each intermediate."""
