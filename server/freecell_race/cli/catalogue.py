"""`freecell-race catalogue`"""

from dataclasses import replace
from pathlib import Path

import click
from rich.progress import MofNCompleteColumn, Progress

from ..bundled import SEEDS
from ..catalogue.making import SURVEYS, Survey, carry_out
from ..catalogue.marks import BadCatalogue, path_of
from ..engine import VARIANTS, Rules
from .options import cells_option

_UNPLANNED_DEALS = 1000


@click.command()
@click.option("--variant", type=click.Choice(list(VARIANTS)), help="Make only one file.")
@cells_option
@click.option("--deals", type=click.IntRange(1, 9_999_999), help="Cover deals 1 to this.")
@click.option("--budget", type=click.IntRange(min=1), help="Positions to search for each deal.")
@click.option(
    "--folder",
    type=click.Path(file_okay=False, path_type=Path),
    default=SEEDS,
    help="Where the files go.  [default: the catalogue that the server reads]",
)
def catalogue(
    variant: str | None, cells: int | None, deals: int | None, budget: int | None, folder: Path
) -> None:
    """Solve and grade deals for the catalogue. It continues from where it stopped."""
    surveys = list(SURVEYS)
    if variant or cells is not None:
        rules = Rules.of(variant or "freecell", cells)
        surveys = [s for s in surveys if s.rules == rules] or [Survey(rules, _UNPLANNED_DEALS)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as progress:
            for usual in surveys:
                survey = replace(usual, deals=deals or usual.deals, budget=budget or usual.budget)
                task = progress.add_task(path_of(survey.rules, folder).name, total=survey.deals)
                for covered in carry_out(survey, folder):
                    progress.update(task, completed=covered)
    except BadCatalogue as error:
        raise click.UsageError(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}.") from None
