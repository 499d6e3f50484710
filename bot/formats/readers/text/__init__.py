"""Sheets in plain text or Markdown: first their structure is found, then each part is read."""
