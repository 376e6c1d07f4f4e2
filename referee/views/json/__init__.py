"""Results as JSON. A field is never removed, and never changes its meaning."""
