"""Who holds each seat, who directs, and who is away."""
