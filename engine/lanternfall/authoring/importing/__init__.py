"""Turning other tools' files into worlds. Nothing in a file is run, and nothing that it names is fetched."""
