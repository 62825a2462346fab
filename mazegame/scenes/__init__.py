"""The screens, one to a file. Each knows only `scene.py`, and none knows another."""
