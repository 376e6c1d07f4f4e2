"""From a question in the asker's own words to an entry of the rulebook, or to a case."""
