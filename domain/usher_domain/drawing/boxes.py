"""A site gives doors and no walls, so each room is a box that grows from its door until it meets something."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

Point = complex  # In pixels: the real part to the right, the imaginary part down.

ROOM_WIDTH = 112
_ROOM_HEIGHT = 76
_SEED = 16
_GAP = 3
_GROWTH = 4
_CELL = 64
_DIRECTIONS = (-1j, 1j, -1, 1)


@dataclass(slots=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point], margin: float) -> "Box":
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def corners(self) -> tuple[Point, Point]:
        return complex(self.left, self.top), complex(self.right, self.bottom)

    def touches(self, other: "Box") -> bool:
        across = self.left - _GAP < other.right and other.left < self.right + _GAP
        return across and self.top - _GAP < other.bottom and other.top < self.bottom + _GAP

    def strip(self, direction: Point) -> "Box":
        """What it would gain by growing that way."""
        return Box(
            self.right if direction == 1 else self.left - _GROWTH * (direction == -1),
            self.bottom if direction == 1j else self.top - _GROWTH * (direction == -1j),
            self.left if direction == -1 else self.right + _GROWTH * (direction == 1),
            self.top if direction == -1j else self.bottom + _GROWTH * (direction == 1j),
        )

    def take_in(self, other: "Box") -> None:
        self.left, self.top = min(self.left, other.left), min(self.top, other.top)
        self.right, self.bottom = max(self.right, other.right), max(self.bottom, other.bottom)


@dataclass(frozen=True, slots=True)
class Doorway:
    code: str
    doorstep: Point
    door: Point

    @property
    def outward(self) -> Point:
        """From the corridor into the room, along the closest axis."""
        return max(_DIRECTIONS, key=lambda way: ((self.door - self.doorstep) / way).real)


class _Ground:
    """What stands on a floor, filed by square so that large floors stay quick."""

    def __init__(self) -> None:
        self._squares: dict[tuple[int, int], dict[int, Box]] = defaultdict(dict)

    def add(self, box: Box) -> None:
        for square in _squares(box):
            self._squares[square][id(box)] = box

    def is_free(self, space: Box, but_for: Box | None = None) -> bool:
        near = (box for square in _squares(space) for box in self._squares[square].values())
        return not any(box is not but_for and box.touches(space) for box in near)


def room_boxes(doorways: list[Doorway], corridors: list[tuple[Point, Point]], half_width: float) -> dict[str, Box]:
    ground = _Ground()
    for start, end in corridors:
        pieces = 1 + int(abs(end - start) / half_width)
        for n in range(pieces + 1):
            ground.add(Box.around([start + (end - start) * n / pieces], half_width))
    boxes: dict[str, Box] = {}
    growing: list[tuple[Box, Point]] = []
    for doorway in doorways:
        box, outward = _seed(doorway, ground, half_width)
        ground.add(box)
        boxes[doorway.code] = box
        growing += [(box, direction) for direction in _DIRECTIONS if direction != -outward]
        growing += [(box, outward)] * 2 * (outward.imag == 0)  # Labels need width, and this box has one way to get it.
    while growing:
        growing = [(box, direction) for box, direction in growing if _grow(box, direction, ground)]
    return boxes


def _seed(doorway: Doorway, ground: _Ground, half_width: float) -> tuple[Box, Point]:
    """The first free place just behind the door, or else beside it or further off."""
    ways = [doorway.outward] if doorway.door != doorway.doorstep else _DIRECTIONS
    clear = half_width + _GAP + 1
    seeds = [
        (Box.around([doorway.door + way * (behind + _SEED / 2 + extra + 1j * aside)], _SEED / 2), way)
        for extra, aside in [(0, 0), (clear / 2, 0), (clear, 0), (0, 64), (0, -64), (64, 0)]
        for way in ways
        for behind in [max(0.0, clear - ((doorway.door - doorway.doorstep) / way).real)]
    ]
    return next((seed for seed in seeds if ground.is_free(seed[0])), seeds[0])


def _grow(box: Box, direction: Point, ground: _Ground) -> bool:
    strip = box.strip(direction)
    if (box.height >= _ROOM_HEIGHT if direction.imag else box.width >= ROOM_WIDTH) or not ground.is_free(strip, box):
        return False
    box.take_in(strip)
    ground.add(box)
    return True


def _squares(box: Box) -> Iterator[tuple[int, int]]:
    columns = range(int((box.left - _GAP) // _CELL), int((box.right + _GAP) // _CELL) + 1)
    return product(columns, range(int((box.top - _GAP) // _CELL), int((box.bottom + _GAP) // _CELL) + 1))
