"""Tables, migrations, and functions that take and return rules values."""
