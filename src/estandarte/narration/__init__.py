"""The engines' codes and events put into words, for the site and the command line alike."""
