"""The rules of what visitors do themselves."""
