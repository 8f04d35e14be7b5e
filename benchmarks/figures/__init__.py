"""One module for each figure. It has GOALS, and `measure`, which takes one round of readings."""
