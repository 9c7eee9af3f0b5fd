"""The drawing as pixels."""

import math
from xml.etree import ElementTree

import font_lato
import resvg_py

_ZOOM = 2.0  # Sharp in print.
_MOST_PIXELS = 40_000_000


def to_png(svg: str) -> bytes:
    """The font comes along, as a robot's computer may have none. Installed fonts fill in for other scripts."""
    page = ElementTree.fromstring(svg)
    width, height = float(page.attrib["width"]), float(page.attrib["height"])
    zoom = min(_ZOOM, math.sqrt(_MOST_PIXELS / width / height))
    return resvg_py.svg_to_bytes(svg, width=round(zoom * width), font_dirs=[font_lato.font_directory])
