"""Price, check and print armies for an ancient and medieval miniatures wargame."""

__version__ = "1.0.0"
