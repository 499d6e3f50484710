"""Documents of format 0002, converted to format 0003."""
