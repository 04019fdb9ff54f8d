"""Write the report folder without losing the user's files."""
