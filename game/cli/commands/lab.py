"""`sideline lab`: measure a league, see what mods change, or fit a style."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from game.cli.match_options import ALL_CORES, Jobs, MatchOptions, Setup, with_match_options
from game.mods.language import _
from game.mods.problems import BadInputError

MATCHES = 1000


@with_match_options
def lab(
    match: MatchOptions,
    matches: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=2,
            max=10**9,
            help=f"How many each way (default {MATCHES}). With --fit, more give a closer fit.",
        ),
    ] = None,
    jobs: Jobs = ALL_CORES,
    fit: Annotated[
        Path | None,
        typer.Option(
            metavar="TARGETS",
            help="A YAML file of league averages, or a season such as nba_2004_05.",
        ),
    ] = None,
    season: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which one, if TARGETS holds several.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where --fit writes its mod.")
    ] = None,
) -> None:
    """Measure what mods change, or the league beside the real one, or fit it to averages."""
    if fit and not out:
        raise BadInputError(_("--fit writes a mod: name its folder with --out."))
    if (out or season) and not fit:
        raise BadInputError(_("--out and --season go with --fit."))
    setup = match.resolve()
    if fit and out:
        _fit(setup, fit, season, out, matches, jobs)
    elif setup.mods:
        _compare(_without_mods(match, setup.seed), setup, matches or MATCHES, jobs)
    else:
        _measure(setup, matches or MATCHES, jobs)


def _without_mods(match: MatchOptions, seed: int) -> Setup:
    try:
        return replace(match, mod=None, seed=seed).resolve()
    except BadInputError as error:
        cause = _("The same matches must be playable without the mods, to compare with.")
        raise BadInputError(cause, *error.problems) from None


def _measure(setup: Setup, matches: int, jobs: int) -> None:
    from game.cli.lab_report import print_beside_real
    from game.cli.printing import match_progress
    from game.lab.sample import measure
    from game.lab.targets import real_season

    with match_progress(matches) as advance:
        sample = measure(setup.config, setup.fixtures, setup.seed, matches, jobs, advance)
    print_beside_real(sample, real_season(setup.config, setup.fixtures[0].league.style))


def _compare(plain: Setup, modded: Setup, matches: int, jobs: int) -> None:
    from concurrent.futures import ThreadPoolExecutor

    from game.cli.lab_report import print_comparison
    from game.cli.printing import match_progress
    from game.lab.sample import sample_of
    from game.lab.targets import real_season
    from game.match.bulk import Series

    def scouted(setup: Setup) -> Series:
        return Series(setup.config, setup.fixtures[:matches], setup.seed, keep=False)

    # Scouting keeps to one core, so the second lot is done while the first matches are played.
    with match_progress(2 * matches) as advance, ThreadPoolExecutor(1) as scouts:
        waiting = [scouts.submit(scouted, setup) for setup in (plain, modded)]
        before, after = (sample_of(each.result(), matches, jobs, advance) for each in waiting)
    print_comparison(before, after, real_season(modded.config, modded.fixtures[0].league.style))


def _fit(
    setup: Setup, source: Path, season: str | None, out: Path, matches: int | None, jobs: int
) -> None:
    from game.cli.lab_report import print_fit
    from game.cli.printing import match_progress
    from game.lab.fit import Fitter, write_fit
    from game.lab.targets import find_targets

    if setup.fixtures[0].league.own_style:
        raise BadInputError(_("An imported league has a style of its own, which no mod can set."))
    targets = find_targets(setup.config, source, season)
    if targets.passed_over:
        typer.echo(_("Not used: {keys}.").format(keys=", ".join(targets.passed_over)), err=True)
    fitter = Fitter(setup.config, setup.fixtures, targets.figures, setup.seed)
    effort = max(1, round((matches or 0) / setup.config.lab.check))
    out.mkdir(parents=True, exist_ok=True)  # a bad folder is better found before the work
    with match_progress(fitter.matches(effort)) as advance:
        result = fitter.run(jobs, advance, effort)
    written = write_fit(out, result, season or source.name)
    print_fit(result, targets.figures)
    typer.echo(_("Wrote {file}. Play it with --mod {folder}").format(file=written, folder=out))
