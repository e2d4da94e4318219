"""What the forms of an English word have in common."""

from functools import lru_cache


@lru_cache(maxsize=16_384)
def stem(word: str) -> str:
    """For a word in lower case. The result is for comparing, and need not be a word itself."""
    # Not `snowballstemmer.stemmer`, which may pick a compiled library that the browser lacks.
    from snowballstemmer.english_stemmer import EnglishStemmer

    return str(EnglishStemmer().stemWord(word))
