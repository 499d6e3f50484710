"""One module a topic: a rules result and a language in, a card out."""
