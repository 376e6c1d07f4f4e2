"""Games out to files and in from them: the JSON archive, and spreadsheets."""
