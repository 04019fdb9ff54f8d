"""Draw the cases of one task, judge them, and turn the failures into findings."""
