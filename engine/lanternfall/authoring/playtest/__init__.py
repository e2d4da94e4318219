"""Trying a world out from anywhere: staging it, inspecting its state, and previewing its prompts."""
