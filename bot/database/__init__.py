"""SQLite or PostgreSQL: connections, locks, upgrades and copies. It knows nothing of the game."""
