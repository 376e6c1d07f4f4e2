"""Values as Rich renderables, shared by the commands and the screen. Users' text is only ever put in as `Text`."""
