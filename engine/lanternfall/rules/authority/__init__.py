"""What the story may do, and what a plan may aim at.

What the plot depends on    causes, closure
Judging the story's record  plot_guard, turn_caps, wealth_cap
Counting nothing twice      claims, duplicates
A player's own ideas        plans
"""
