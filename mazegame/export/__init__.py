"""What leaves the program: tables, text mazes, pictures, slides and worksheets."""
