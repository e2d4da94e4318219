"""Items and money: the catalogue, copies and who holds them, gear, using things up, and trade."""
