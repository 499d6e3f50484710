"""One cog a topic: read the options, call the rules, send a card."""
