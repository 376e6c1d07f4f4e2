"""Results as people and scripts are shown them. Front ends share these."""
