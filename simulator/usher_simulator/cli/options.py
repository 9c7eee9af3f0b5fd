"""What the simulator's commands share."""

from typing import Annotated, Any

import typer
from typer.core import TyperCommand

JsonOption = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each row of the table.")]


class SeveralValues(TyperCommand):
    """Reads `--wer 0 10` as `--wer 0 --wer 10`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        repeatable = {name for parameter in self.params if parameter.multiple for name in parameter.opts}
        spread: list[str] = []
        option = ""
        for argument in args:
            if argument.startswith("--"):
                option = argument.partition("=")[0]
            elif option in repeatable and spread[-1] != option:
                spread.append(option)
            spread.append(argument)
        return super().parse_args(ctx, spread)
