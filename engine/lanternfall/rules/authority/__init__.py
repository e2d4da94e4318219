"""What the story may do, and what a plan may aim at.

What the plot depends on    causes, closure, watches
Judging the story's record  plot_guard, readiness, turn_caps, wealth_cap
Counting nothing twice      claims, duplicates
A player's own ideas        plans
"""
