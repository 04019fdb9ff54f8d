"""The function under test, and the tensors and state that it holds."""
