"""Storage. Callers deal in `rules` values and never see a row."""
