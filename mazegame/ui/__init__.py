"""The toolkit, which knows no maze: the canvas, text, boxes, themes, hints and charts."""
