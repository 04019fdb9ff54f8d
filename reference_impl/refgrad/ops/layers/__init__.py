"""The layers of networks: attention, recurrence and random draws."""
