"""What a model may see, as narrator or as referee. `briefs` has the shapes."""
