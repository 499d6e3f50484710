"""Files: the draft that every reader fills in, the limits on what comes in, and our exports."""
