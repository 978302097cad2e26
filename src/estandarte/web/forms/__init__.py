"""The one way in which forms are drawn, sent and turned down."""
