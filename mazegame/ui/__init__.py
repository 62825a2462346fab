"""What screens are made of: colours, words, sprites, the board and the parts around it."""
