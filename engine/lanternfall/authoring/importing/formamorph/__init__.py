"""Formamorph worlds of any version. Each field is read by its shape, as shapes changed within versions."""
