"""A file or package for each screen. They share `scene`, `game`, `visit` and `choice`, no more."""
