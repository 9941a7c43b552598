"""Prints each figure as the median of its rounds, with their range."""

from statistics import median


def number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def heading(text):
    print(f"\n{text}", flush=True)


def figure(label, values, unit):
    spread = f"({number(min(values))} to {number(max(values))})" if len(values) > 1 else ""
    print(f"  {label:<58} {number(median(values)):>7} {unit:<8} {spread}", flush=True)
    return median(values)


def verdict(label, value, *, at_least=None, at_most=None):
    met = value >= at_least if at_most is None else value <= at_most
    target = f"at least {at_least}" if at_most is None else f"at most {at_most}"
    print(
        f"  {label:<58} {number(value):>7}          target {target}: {'met' if met else 'MISSED'}", flush=True
    )
