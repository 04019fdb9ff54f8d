"""Judge second order, forward mode and vmap, once the first derivative has passed."""
