"""Unattended play: a kiosk's configuration, its PIN, and how its turns are told."""
