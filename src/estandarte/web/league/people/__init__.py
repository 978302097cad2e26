"""The people of a league: who holds each seat, who directs, and who is away."""
