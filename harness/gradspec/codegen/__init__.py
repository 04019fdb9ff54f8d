"""Write a program as Python source for a framework."""
