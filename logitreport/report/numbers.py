"""Numbers as a journal prints them.

Halves round away from zero. Where rounding would change what a number says (a P at 0.05, a limit
at 1, a small value at 0), it gets the further digits that it needs.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from math import floor, isinf, isnan, log10

from logitreport.report.style import Style

MOST_DECIMALS = 10
NOISE = 1e-12
SCIENTIFIC_BELOW, SCIENTIFIC_FROM = 1e-6, 1e9
LARGE_RATIO = 1_000
SMALLEST_P = 1e-300
_WIDE = Context(prec=400)


@dataclass(frozen=True)
class Numbers:
    style: Style
    withheld: str = ""
    """Stands for a figure that small-cell suppression left without a value."""

    def count(self, value: float) -> str:
        return self.withheld if isnan(value) else self._text(_rounded(value, 0))

    def exact(self, value: float) -> str:
        """A number that the user chose, such as a cut point, with just the digits that it has."""
        return self._text(_decimal(value).normalize())

    def significant(self, value: float, figures: int) -> str:
        """A computed constant, such as a knot, to this many figures and with no trailing zeros."""
        return self.exact(float(f"{value:.{figures}g}"))

    def fixed(self, value: float, decimals: int, *marks: float) -> str:
        """Never rounded onto zero, or onto any of `marks`."""
        if isnan(value):
            return self.withheld
        if isinf(value):
            return "∞" if value > 0 else f"{self.style.minus_sign}∞"
        if abs(value) < NOISE:
            return "0"
        if not SCIENTIFIC_BELOW <= abs(value) < SCIENTIFIC_FROM:
            return self._scientific(value, 2)
        return self._text(_apart(value, decimals, (0, *marks)))

    def size(self, value: float, decimals: int) -> str:
        """For what cannot be negative, and matters only in its size: "<0.01" if it is tiny."""
        if value >= NOISE and not _rounded(value, decimals):
            return "<" + self._text(Decimal(1).scaleb(-decimals))
        return self.fixed(value, decimals)

    def coefficient(self, value: float) -> str:
        return self.fixed(value, self.style.coefficient_decimals)

    def statistic(self, value: float) -> str:
        decimals = self.style.statistic_decimals
        return self.size(value, decimals) if value >= 0 else self.fixed(value, decimals)

    def percent(self, value: float) -> str:
        decimals = self.style.percent_decimals
        if value < 100 - NOISE and _rounded(value, decimals) == 100:
            return ">" + self._text(100 - Decimal(1).scaleb(-decimals))
        return self.size(value, decimals)

    def summary_decimals(self, spread: float) -> int:
        """Enough for two figures of the spread, and the same for all summaries of a variable."""
        needed = 1 - floor(log10(spread)) if spread > 0 else 0
        return min(max(needed, self.style.summary_decimals), MOST_DECIMALS)

    def p(self, value: float, alpha: float = 0.05) -> str:
        style = self.style
        if value < style.p_floor:
            return "<" + self.probability(style.p_floor)
        if value > style.p_ceiling:
            return ">" + self.probability(style.p_ceiling)
        decimals = style.p_small_decimals if value < style.p_small_below else style.p_decimals
        if figures := style.p_significant_figures:
            leading = _rounded(value, figures - 1 - floor(log10(value))).adjusted()
            floor_decimals = -_decimal(style.p_floor).adjusted()
            decimals = min(figures - 1 - leading, max(floor_decimals, figures))
        return self._probability(_apart(value, decimals, (0, 0.05, alpha)))

    def small_p(self, value: float) -> str:
        """For a P below the style's floor, as in "2.1E−8"."""
        if value < SMALLEST_P:
            return "<" + self._scientific(SMALLEST_P, 0)
        return self._scientific(value, 1)

    def probability(self, value: float) -> str:
        """A threshold for P, with just the digits that it has."""
        return self._probability(_decimal(value).normalize())

    def ratio(self, estimate: float, lower: float, upper: float) -> tuple[str, str, str]:
        return self.interval(estimate, lower, upper, self.style.ratio_decimals, null=1)

    def interval(
        self, estimate: float, lower: float, upper: float, decimals: int, null: float = 0
    ) -> tuple[str, str, str]:
        """An estimate and its limits; the limits are empty where there are none."""
        if isnan(lower) or isnan(upper):
            return self.fixed(estimate, decimals), "", ""
        if not (isinf(lower) or isinf(upper)):
            figures = {_decimal(each): each for each in (estimate, lower, upper)}.values()
            # Figures that print alike, or an effect that prints as none, call for more digits.
            while decimals < MOST_DECIMALS and (
                len({_rounded(each, decimals) for each in figures}) < len(figures)
                or (_rounded(estimate, decimals) == null and not lower <= null <= upper)
            ):
                decimals += 1

        def one(value: float, *marks: float) -> str:
            return self.fixed(value, 0 if null and value >= LARGE_RATIO else decimals, *marks)

        return one(estimate), one(lower, null), one(upper, null)

    def span(self, lower: str, upper: str) -> str:
        """A dash between two numbers would read as a minus beside a real one."""
        is_signed = lower.startswith(self.style.minus_sign)
        return (
            f"{lower}{self.style.signed_range_mark if is_signed else self.style.range_mark}{upper}"
        )

    def _scientific(self, value: float, decimals: int) -> str:
        figures = Context(prec=decimals + 1, rounding=ROUND_HALF_UP).plus(_decimal(value))
        exponent = figures.adjusted()
        return f"{self.fixed(float(figures.scaleb(-exponent)), decimals)}E{self.count(exponent)}"

    def _probability(self, value: Decimal) -> str:
        text = self._text(value)
        return text if self.style.p_leading_zero else text.removeprefix("0")

    def _text(self, value: Decimal) -> str:
        style = self.style
        digits = format(abs(value), ",f" if abs(value) >= style.thousands_from else "f")
        marks = {ord(","): style.thousands_mark, ord("."): style.decimal_mark}
        return (style.minus_sign if value < 0 else "") + digits.translate(marks)


def _decimal(value: float) -> Decimal:
    """Thirteen figures: 2.675 is a half, though the nearest float lies just below it."""
    return Decimal(f"{value:.13g}")


def _rounded(value: float, decimals: int) -> Decimal:
    return _decimal(value).quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP, _WIDE)


def _apart(value: float, decimals: int, marks: Iterable[float]) -> Decimal:
    """Round, with more decimals for as long as that lands on a mark that the value is not."""
    others = {_decimal(mark) for mark in marks} - {_decimal(value)}
    while decimals < 16 and _rounded(value, decimals) in others:
        decimals += 1
    return _rounded(value, decimals)
