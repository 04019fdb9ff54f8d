"""Write a short reproducer as a Paddle maintainer would."""
