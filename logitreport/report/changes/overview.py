"""Every run of a history, a line each."""

from collections.abc import Sequence

from logitreport.history.compare import CROSSINGS, Changes, compare
from logitreport.history.run import Run
from logitreport.report.changes.tables import line_of
from logitreport.report.changes.wording import Wording
from logitreport.report.document import Alignment, Table
from logitreport.report.phrases import Words
from logitreport.report.text import Text
from logitreport.report.voice import Voice
from logitreport.results.rows import MISSING


def overview(runs: Sequence[Run], voice: Voice) -> Table:
    """With the counts and the figures of the latest run's first estimate."""
    say, latest = voice.say, Wording(voice, compare(runs[-1], runs[-1]))
    key = next(iter(runs[-1].estimates), None)
    lines = []
    for before, run in zip([None, *runs], runs, strict=False):
        counts = [
            count
            for own, count in run.counts.items()
            if own.step == MISSING
            and (key is None or (own[:2] == key[:2] and own.exposure in ("", key.term)))
        ]
        people, events = map(latest.count, counts[0]) if counts else ("", "")
        lines.append(
            line_of(
                run.id,
                f"{run.manifest.time:%Y-%m-%d %H:%M}",
                people,
                events,
                latest.figures(run.estimates.get(key) if key else None),
                _news(compare(before, run), voice) if before else "",
            )
        )
    head = line_of(
        say("changes.figure.runs"),
        say("changes.overview.time"),
        say("changes.analysed"),
        say("changes.with_event"),
        latest.measure(runs[-1].estimates[key]) if key else "",
        say("changes.title"),
    )
    caption = say("changes.overview.caption", name=latest.name(key)) if key else ()
    align: tuple[Alignment, ...] = "left", "left", "right", "right", "center", "left"
    return Table("history", "", caption, (head.cells,), tuple(lines), align)


def _news(changes: Changes, voice: Voice) -> Text:
    say = voice.say
    crossed = sum(each.kind in CROSSINGS for each in changes.estimates)
    found = {
        "data": changes.data,
        "spec": changes.keys,
        "parameters": changes.parameters,
        "coding": changes.recodings,
        "software": changes.software,
        "crossed": crossed,
    }
    items: list[Words] = [
        say(f"changes.overview.{key}", n=str(crossed)) for key, holds in found.items() if holds
    ]
    otherwise = "results" if changes.is_material else "looks"
    return say.join(items, "comma") or say(f"changes.overview.{otherwise}")
