"""Find out which of the model's weights each tensor of a step holds."""
