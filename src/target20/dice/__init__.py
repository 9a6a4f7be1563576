"""Dice notation, rolls, exact odds and the three kinds of dice. Knows no game."""
