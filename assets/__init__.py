"""Fonts, sprites, text and the lesson, installed as the package `mazegame_assets`."""
