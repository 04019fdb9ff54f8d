"""Run programs and scripts on the reference."""
