"""From a maze to pixels: the picture, its marks and views, and the panels beside it."""
