"""The root of every error that is somebody's bad input rather than our bug."""


class LanternfallError(Exception):
    """Its text names the cause and is fit to show a player or an author."""
