"""Looking inside the zips that Lanternfall writes."""

from lanternfall.world.reading.archive import Archive


def read_archive(data):
    """Every file, unpacked at once."""
    return dict(Archive(data))
