"""Running the site: the server, the data folder and the operator's settings."""
