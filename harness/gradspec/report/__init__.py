"""results.json, and all that is rendered from it."""
