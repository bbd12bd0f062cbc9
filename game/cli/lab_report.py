"""What `sideline lab` prints."""

from collections.abc import Callable, Iterable, Mapping
from statistics import fmean

from game.cli.printing import console, table
from game.lab.figures import Estimate, differences, estimates, headline_errors, margin_gap
from game.lab.fit import Fit
from game.lab.labels import Label, labels
from game.lab.sample import Sample
from game.mods.language import _
from game.mods.schema.lab import Season

Cells = Callable[[str, Label], Iterable[str]]
WIDE = 100  # a narrower terminal goes without the names that targets use


def print_beside_real(sample: Sample, season: Season | None) -> None:
    found = estimates(sample)
    real, ranges = (season.figures, season.ranges) if season else ({}, {})

    def cells(name: str, label: Label) -> Iterable[str]:
        yield from _with_margin(label, found[name])
        yield label.write(real[name]) if name in real else ""
        yield label.number(found[name].value - real[name], signed=True) if name in real else ""
        yield "-".join(map(label.number, ranges.get(name, ())))

    _print_figures([_("Ours"), "+/-", _("Real"), _("Gap"), _("Usual")], cells, labels())
    line = _("{matches:,} matches. +/- is the margin of error, at 95%.")
    console().print("\n" + line.format(matches=sample.matches))
    if season:
        console().print(_("Real: {label}. {source}").format(**dict(season)))
        _print_errors(found, real)


def print_comparison(before: Sample, after: Sample, season: Season | None) -> None:
    old, new, changes = estimates(before), estimates(after), differences(before, after)
    real = season.figures if season else {}

    def cells(name: str, label: Label) -> Iterable[str]:
        yield label.write(real[name]) if name in real else ""
        yield from (label.write(old[name].value), label.write(new[name].value))
        change = changes[name]
        yield label.number(change.value, signed=True)
        yield label.number(change.margin)
        yield "" if change.is_noise else "*"

    _print_figures([_("Real"), _("Before"), _("Modded"), _("Change"), "+/-", ""], cells, labels())
    line = _("{matches:,} matches each way. +/- is the change's margin of error, at 95%.")
    console().print("\n" + line.format(matches=after.matches))
    clear = sorted(
        (name for name in labels() if not changes[name].is_noise),
        key=lambda name: changes[name].error / abs(changes[name].value),
    )
    if clear:
        line = _("* marks the {count} changes too large to be noise. The clearest: {names}.")
        console().print(line.format(count=len(clear), names=", ".join(clear[:5])))
    else:
        console().print(_("No change stands out from the noise. More matches find smaller ones."))


def print_fit(fit: Fit, targets: Mapping[str, float]) -> None:
    def cells(name: str, label: Label) -> Iterable[str]:
        yield label.write(targets[name])
        yield from _with_margin(label, fit.reached[name])
        yield _("missed") if name in fit.missed else "" if name in fit.aimed else _("not aimed at")

    _print_figures([_("Target"), _("Reached"), "+/-", ""], cells, targets)
    console().print()
    _print_errors(fit.reached, targets)
    if fit.missed:
        line = _("These targets can't be reached, or not together with the others: {names}.")
        console().print(line.format(names=", ".join(fit.missed)))


def _with_margin(label: Label, figure: Estimate) -> list[str]:
    return [label.write(figure.value), label.number(figure.margin)]


def _print_figures(headings: list[str], cells: Cells, names: Iterable[str]) -> None:
    out, group, shown = console(), "", set(names)
    words = 2 if out.width >= WIDE else 1
    made = table(*[""] * words, *headings, words=words)
    for name, label in labels().items():
        if name not in shown:
            continue
        if label.group != group:
            made.add_row("\n" * bool(group) + label.group, style="bold")
            group = label.group
        made.add_row(*(label.words, name)[:words], *cells(name, label))
    out.print(made)


def _print_errors(found: Mapping[str, Estimate], real: Mapping[str, float]) -> None:
    ours = {name: figure.value for name, figure in found.items()}
    if errors := headline_errors(ours, real):
        worst = max(errors, key=errors.__getitem__)
        line = _(
            "Error over {count} box-score figures: mean {mean:.1%}, worst {most:.1%} ({name})."
        )
        mean = fmean(errors.values())
        console().print(line.format(count=len(errors), mean=mean, most=errors[worst], name=worst))
    if (gap := margin_gap(ours, real)) is not None:
        console().print(_("Final margins, half the summed gap: {gap:.3f}.").format(gap=gap))
