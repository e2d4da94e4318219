"""Rolling a check: its bonuses, boosts and odds, and the seeded dice."""
