"""Plain values that the store gives and the cards draw."""
