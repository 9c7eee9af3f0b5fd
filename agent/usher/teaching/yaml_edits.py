"""Changes a YAML file that the operator also edits, keeping their comments, order and spelling."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.util import load_yaml_guess_indent

from usher_domain.errors import UsherError
from usher_domain.files import write_atomically
from usher_domain.text_files import read_text
from usher_domain.yaml_files import MAX_BYTES, read_yaml


class _AllText(VersionedResolver):
    """Reads no scalar as a number, so that room 0.10 is written back as it was."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


@contextmanager
def editing(path: Path, when_empty: str) -> Iterator[Any]:
    """Gives the file's top mapping, and saves it afterwards."""
    text = read_text(path, MAX_BYTES).replace("\xa0", " ") if path.exists() else ""
    if not text or not read_yaml(path):
        text = f"{text}\n{when_empty}".lstrip()
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _AllText, True, 4096
    try:
        document, indent, offset = load_yaml_guess_indent(text, yaml=yaml)
    except YAMLError as error:
        raise UsherError(f"{path} cannot be edited: {' '.join(str(error).split())}.") from None
    yaml.indent(sequence=max(indent or 0, (offset or 0) + 2), offset=offset or 0)
    yield document
    content = io.BytesIO()
    yaml.dump(document, content)
    write_atomically(path, content.getvalue())
