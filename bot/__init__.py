"""The Discord bot. Its public interface is its commands, buttons, command line and settings."""
