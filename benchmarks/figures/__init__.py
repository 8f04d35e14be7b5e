"""One module for each figure. It has GOALS, `measure`, which takes one round of readings, and maybe ROUNDS."""
