"""Text keys that a release had, and that a content folder may therefore still hold."""

# The old name, and the key that now takes its text.
RENAMED = {
    "attract.race": "attract.title",
}
# Keys with no successor, or whose text would no longer be true. They are passed over.
RETIRED: set[str] = set()
