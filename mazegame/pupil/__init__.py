"""A pupil's file: reading it, running it in a process of its own, and the verdict."""
