"""What places and banners are called."""
