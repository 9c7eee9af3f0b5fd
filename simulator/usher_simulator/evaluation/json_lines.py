"""Reads a corpus in JSON Lines."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from usher_domain.errors import UsherError
from usher_domain.text_files import read_text

Row = TypeVar("Row", bound=BaseModel)

_LARGEST = 200_000_000  # Bytes.


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yml", ".yaml")


def read_json_lines(path: Path, shape: type[Row]) -> list[Row]:
    rows = []
    for number, line in enumerate(read_text(path, _LARGEST).split("\n"), start=1):
        try:
            rows += [shape.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            first = error.errors()[0]
            cause = ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
            keys = " and ".join(f'"{key}"' for key in shape.model_fields)
            raise UsherError(f"{path}, line {number}: {cause}. Each line must be a JSON object with {keys}.") from None
    return rows
