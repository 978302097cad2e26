"""Web Push: each device chooses its topics, and a feature queues a notice and words it when it goes."""
