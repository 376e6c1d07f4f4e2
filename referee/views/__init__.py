"""Results as people and scripts are shown them. Front ends share these.

The modules here choose the words for a result, whatever its form. `terminal/` and `html/` lay those words out, and
`json/` gives scripts the fields.
"""
