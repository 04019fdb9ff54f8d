"""What `gradspec.check` needs from Paddle. These modules import it."""
