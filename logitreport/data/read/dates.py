"""Dates written as text, read only where they can mean one thing."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from itertools import chain

import numpy as np

from logitreport.data.read.cells import Dates, numbered

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_YEAR, _DAY = r"(?P<year>\d{4})", r"(?P<day>\d\d?)"
_MONTH, _NAME = r"(?P<month>\d\d?)", r"(?P<name>[a-z]{3,9})\.?"


def _form(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII | re.IGNORECASE)


_BEFORE_TIME = _form(r"(?<!月)[ T:](?=\d\d?:\d\d)")
_TIME = _form(
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r" ?(?P<half>[AP]M)?(?: ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?))?"
)
_EVIDENT = (
    _form(rf"{_YEAR}(?P<gap>[-/.]){_MONTH}(?P=gap){_DAY}"),
    _form(rf"{_YEAR} ?年 ?{_MONTH} ?月 ?{_DAY} ?[日号]?"),
    _form(rf"{_DAY}[- /]?{_NAME}[- /]?{_YEAR}"),
    _form(rf"{_NAME} {_DAY},? {_YEAR}"),
)
_DAY_FIRST = _form(rf"{_DAY}(?P<gap>[-/.]){_MONTH}(?P=gap){_YEAR}")
_MONTH_FIRST = _form(rf"{_MONTH}(?P<gap>[-/.]){_DAY}(?P=gap){_YEAR}")


def read_date(text: str) -> datetime | None:
    """The date, and the time on the clock where it was written, that tidy text spells."""
    day_text, time_text = _split(text)
    day, seconds = _day(day_text), _seconds(time_text)
    if day is None or seconds is None:
        return None
    return datetime(day.year, day.month, day.day) + timedelta(seconds=seconds)


def may_be_date(text: str) -> bool:
    """A month in front has the shape of a day in front."""
    return any(form.match(text) for form in (*_EVIDENT, _DAY_FIRST))


def read_dates(texts: Iterable[str]) -> Dates:
    """Each text's date or NaT, and NaT for the lot where the order of day and month is in doubt.

    A million time stamps hold a few thousand days, so each day and each time is read once.
    """
    halves, positions = numbered(chain.from_iterable(map(_split, texts)))
    times = np.array(list(map(_seconds, halves)), "timedelta64[s]")[positions[1::2]]
    days = np.full(len(halves), np.datetime64("NaT", "s"))
    timed = np.unique(positions[::2][~np.isnat(times)]).tolist()
    days[timed] = _days([halves[at] for at in timed])
    dates: Dates = days[positions[::2]] + times
    return dates


def _split(text: str) -> Sequence[str]:
    """The day and the time, which is empty if there is none."""
    halves = _BEFORE_TIME.split(text, maxsplit=1)
    return halves if len(halves) == 2 else (text, "")


def _seconds(text: str) -> int | None:
    if (match := _TIME.fullmatch(text)) is None:
        return None if text else 0
    hour, minute, second = int(match["hour"]), int(match["minute"]), int(match["second"] or 0)
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"].upper() == "PM")
    return 3600 * hour + 60 * minute + second if hour < 24 and max(minute, second) < 60 else None


def _day(text: str, forms: Sequence[re.Pattern[str]] = _EVIDENT) -> date | None:
    match = next(filter(None, (form.fullmatch(text) for form in forms)), None)
    if match is None:
        return None
    parts = match.groupdict()
    month = _month_named(parts["name"]) if "name" in parts else int(parts["month"])
    try:
        return date(int(parts["year"]), month, int(parts["day"]))
    except ValueError:
        return None


def _month_named(name: str) -> int:
    return next((n for n, month in enumerate(_MONTHS, 1) if month.startswith(name.lower())), 0)


def _days(texts: Sequence[str]) -> Sequence[date | None]:
    days = list(map(_day, texts))
    doubtful = [text for text in texts if _DAY_FIRST.fullmatch(text)]
    if not doubtful:
        return days
    # A spreadsheet set to the other order turns what it can into dates, with day and month
    # swapped, and leaves the rest as text.
    if any(days) and all(day.day <= 12 for day in days if day):
        return [None] * len(texts)
    day_first = {text: _day(text, [_DAY_FIRST]) for text in doubtful}
    month_first = {text: _day(text, [_MONTH_FIRST]) for text in doubtful}
    proven = [
        one
        for one, other in ((day_first, month_first), (month_first, day_first))
        if any(one[text] and not other[text] for text in doubtful)
    ]
    if len(proven) != 1:
        return [None] * len(texts)
    return [day or proven[0].get(text) for text, day in zip(texts, days, strict=True)]
