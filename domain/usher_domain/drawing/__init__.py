"""The floors, and a route over them, as a picture."""

from usher_domain.drawing.page import draw

__all__ = ["draw"]
