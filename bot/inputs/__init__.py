"""What people type, turned into rules values."""
