"""Items' Starlark scripts. Only a world that has some ever imports the interpreter."""
