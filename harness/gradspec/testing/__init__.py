"""The part of the pytest plugin that is imported only when a spec is collected."""
