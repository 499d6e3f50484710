"""What the person who runs the bot meets: starting, stopping, logs, checks and backups."""
