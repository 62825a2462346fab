"""What leaves the program: tables, text mazes, pictures and the worksheet."""
