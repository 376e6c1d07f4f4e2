"""Works out a particular case that is told in words. Pure. docs/ask.md follows one question through these modules."""
