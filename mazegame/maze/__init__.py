"""What a maze is: its grid, its steps, their timeline, its figures and its solution."""
