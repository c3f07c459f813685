"""What changed since the last run that differed."""

from collections.abc import Sequence

from logitreport.history.compare import Changes
from logitreport.report.changes.figure import change_figure
from logitreport.report.changes.summary import lead, points
from logitreport.report.changes.tables import change_tables
from logitreport.report.changes.wording import Wording
from logitreport.report.document import Block, Bullets, Figure, Paragraph, Section, Table
from logitreport.report.text import Span
from logitreport.report.voice import Voice

MOST_LINES = 20


def changes(steps: Sequence[Changes], voice: Voice) -> tuple[list[Section], list[Section]]:
    """The summary that opens the report, and its exhibits. An edit of the spec gets none."""
    if not steps:
        return [], []
    words, say = Wording(voice, steps[0]), voice.say
    exhibits: list[Table | Figure] = []
    if not _is_edit(steps[0]):
        exhibits += change_tables(words, MOST_LINES)
    if not all(map(_is_edit, steps)):
        exhibits += change_figure(words, steps)
    links = say.listing((Span(each.label, link=each.id),) for each in exhibits)
    see = [Paragraph(say("changes.see", exhibits=links))] * bool(exhibits)
    summary = Section("changes", say("changes.title"), (*_summary(words), *see), role="findings")
    details = Section("changes-in-detail", say("changes.details"), tuple(exhibits))
    return [summary], [details] * bool(exhibits)


def comparison(step: Changes, voice: Voice) -> Section:
    """Of any two runs, with every count and estimate."""
    words = Wording(voice, step)
    blocks = *_summary(words), *change_tables(words, None)
    return Section("changes", voice.say("changes.in_run", run=words.run(step.after)), blocks)


def _summary(words: Wording) -> list[Block]:
    return [Paragraph(lead(words)), Bullets(tuple(points(words)))]


def _is_edit(step: Changes) -> bool:
    return bool(step.keys and not step.data and not step.parameters)
