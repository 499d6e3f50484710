"""Sheets in plain text or Markdown: first their structure is found, then each part is read.

1. `markup` gives lines and tables, and `shorthand` and `layout` put each label beside its value.
2. `sections` says what each line stands under, and `parting` where another sheet starts.
3. `outline` sorts a sheet into statements and gear, by its `labels` and its `tables`.
4. `identity`, `scores`, `figures` and `speeds` make `claims`, and `settling` takes the best.
5. `gear` adds the gear, and sets the rest of the sheet beside it.

`sheet` runs these in order. The words that they know are under `[label]` in each names.toml.
"""
