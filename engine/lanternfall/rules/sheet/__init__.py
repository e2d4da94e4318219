"""A character's sheet: stats, traits and tables, and the effects that items and traits have on them."""
