"""What builds the shipped models. It is not part of the wheel."""
