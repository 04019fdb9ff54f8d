"""Render `results.json` as text: Markdown, JUnit and the terminal summary."""
