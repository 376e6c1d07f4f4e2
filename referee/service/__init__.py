"""What the referee says to a layout or a question under the rules in force, for the commands and the screen alike."""
