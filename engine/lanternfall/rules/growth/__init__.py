"""What the story adds to a world, held to the same rules as what its author wrote.

Start at `making`, through which every addition goes. `journey.overlay` lays them over the world.

    What can be made    places, people, stalls, foes, quests, facts
    Their numbers       tiers, experience
    Who is who          names
    The last word       corrections, merging, belongings
"""
