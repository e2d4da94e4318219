"""A backup: the whole library as one file.

The file's layout                      contents
Writing one                            packing
Adding one to a library                restoring
What is not a journey or a world       drafts, preferences
What the shell sends, and gets back    shapes
"""
