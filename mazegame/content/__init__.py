"""What the exhibit says: its words, fonts and lessons."""
