"""What a level's name gives away: the event, the one to compare with, or a missing value."""

import re
from collections.abc import Sequence

from logitreport.data.codes import as_number
from logitreport.data.variable import Level
from logitreport.names import fold

NEGATIVE = ("no", "never", "none", "false", "否", "无", "阴性", "正常")
POSITIVE = ("yes", "true", "case", "是", "有", "阳性")
# These settle nothing alone ("normal" is no disease, but a middle weight), only as one of two.
OPPOSITES = {
    "0": "1",
    "n": "y",
    "control": "case",
    "negative": "positive",
    "absent": "present",
    "normal": "abnormal",
    "unexposed": "exposed",
    "对照": "病例",
    "对照组": "病例组",
    "正常": "异常",
}
_UNKNOWN = re.compile(
    r"na|nan|null|\.|-9+|99+|unk(nown)?|missing( data| values?)?|refus(ed|al)( to answer)?"
    r"|(do|does|did) ?n.?t (know|remember)|dk|unsure|no (answer|response|data)"
    r"|not (known|sure|stated|answered|asked|recorded|reported|measured|available|ascertained)"
    r"|not applicable|inapplicable|prefer not to (say|answer)"
    r"|不详|未知|缺失值?|拒答|拒绝回答|不知道|不清楚|记不清|未填写?|未查|未测|未检测|不适用"
)
_CODE_IN_FRONT = re.compile(r"^\(?-?\d+[.):=] ?(?=\D)")
_OR = re.compile(r" ?(?:[/,;、或]| or ) ?")
_N_A = re.compile(r"#?\bn/a\b")
_NEGATION = re.compile(r"(no|not|non|never|without)\b|[未无非不没]")


def looks_missing(label: str) -> bool:
    """True of "Don't know/Not sure", but not of "Other/unknown" or "Missing teeth"."""
    text = _CODE_IN_FRONT.sub("", fold(label))
    return all(map(_UNKNOWN.fullmatch, _OR.split(_N_A.sub("na", text))))


def negative_level(levels: Sequence[Level]) -> int | None:
    labels = [fold(level.label) for level in levels]
    for word in NEGATIVE:
        if word in labels:
            return labels.index(word)
    if len(levels) == 2 and (event := _named_event(labels)) is not None:
        return 1 - event
    return next((index for index, level in enumerate(levels) if 0 in _numbers(level)), None)


def event_level(levels: Sequence[Level]) -> int | None:
    """For one or two levels. The answer is 1 for a lone level that is evidently no event."""
    labels = [fold(level.label) for level in levels]
    if any(map(looks_missing, labels)):
        return None
    if (event := _named_event(labels)) is not None:
        return event
    numbers = [_numbers(level) for level in levels]
    if numbers in ([[0], [1]], [[1], [0]], [[1]]):
        event = numbers.index([1])
        return None if _denies(labels[event], labels[event - 1]) else event
    if numbers == [[0]] or (len(labels) == 1 and labels[0] in NEGATIVE):
        return 1
    return None


def _denies(label: str, other: str) -> bool:
    """Whether the label on the code 1 says that it is no event, as "No disease" does."""
    is_negation = bool(_NEGATION.match(label)) and other != label and other.lstrip("有") in label
    return is_negation or label in (*NEGATIVE, *OPPOSITES)


def _named_event(labels: list[str]) -> int | None:
    events = [
        index
        for index, label in enumerate(labels)
        if label in POSITIVE or OPPOSITES.get(labels[index - 1]) == label
    ]
    return events[0] if len(events) == 1 else None


def _numbers(level: Level) -> list[float | None]:
    return [as_number(code) for code in level.codes]
