"""The party and everybody else: who is here, how they react, sneaking and fighting."""
