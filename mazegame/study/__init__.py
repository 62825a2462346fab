"""Running the algorithms and measuring what they make."""
