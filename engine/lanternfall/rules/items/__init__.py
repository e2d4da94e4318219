"""Items and money: the catalogue, copies and who holds them, containers, lights, gear, uses and trade."""
