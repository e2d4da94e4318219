"""Where the sentences of a text end."""

import re

SENTENCE_END = re.compile(
    r"(?:(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)[.!?…।؟][\"'”’»*_)]*+(?=\s|\Z)|[。！？][”’」』）]*+)"
)
"""With any marks that close after it. The point in "1.5" or "Mr. Fox" is none."""
