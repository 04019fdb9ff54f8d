"""The folder that another interpreter gets on its path. It holds nothing but a way to gradspec."""
