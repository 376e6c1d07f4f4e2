"""Text in and out: cleaning what was typed, and messages that can be worded in any language."""
