"""The figures of many associations: a volcano plot of all, and a forest plot of the leading."""

from math import inf, log10

from logitreport.plan.jobs import Term
from logitreport.report.document import Block, Figure, Paragraph
from logitreport.report.exhibits import Exhibits
from logitreport.report.grid import Footnotes
from logitreport.report.numbers import SMALLEST_P
from logitreport.report.phrases import Words
from logitreport.report.plots import Spot, Volcano
from logitreport.report.sections import sentences
from logitreport.report.sections.comparisons import LEADING, NO_P, Ranking, scan_of
from logitreport.report.sections.forests import forest_figure, forest_line, heading_line, people_at
from logitreport.report.subject import Subject
from logitreport.report.text import as_text, plain

MOST_IN_FOREST = 40
MOST_LABELLED = 12


def overview(subject: Subject, exhibits: Exhibits) -> list[Block]:
    if not (ranking := scan_of(subject)):
        return []
    say, total = subject.say, len(ranking.everything)
    volcano = _volcano(ranking, exhibits) if total > MOST_IN_FOREST else None
    forest = ranked_forest(ranking, exhibits)
    if not (shown := list(filter(None, [volcano, forest]))):
        return []
    return [Paragraph(say("scan.see", exhibits=exhibits.cite(*shown))), *shown]


def ranked_forest(ranking: Ranking, exhibits: Exhibits) -> Figure | None:
    subject, everything = ranking.subject, ranking.everything
    say, notes, lines = subject.say, Footnotes(subject), []
    drawn = everything[:LEADING] if len(everything) > MOST_IN_FOREST else everything
    method = subject.analysis.spec.adjust_p
    for band, group in ranking.bands(drawn).items():
        lines += [heading_line(band)] * bool(band)
        for each in group:
            notes.note(sentences.conditional(subject, each.job, each.job.last_model, each.name))
            people = people_at(subject, each.job, Term((each.name,)), each.level)
            p = ranking.p(each.judged)
            lines.append(forest_line(notes, each.label, people, each.row, int(bool(band)), last=p))
    ranking.note_cut(notes, len(drawn))
    notes.note(say(f"summary.{method}_note") if method else ())
    caption = say("summary.figure", model=subject.model(subject.analysis.jobs[0].last_model))
    headings = say("column.exposure"), say(f"summary.{method}_p" if method else "column.p")
    return forest_figure("main", caption, headings, lines, notes, exhibits)


def _volcano(ranking: Ranking, exhibits: Exhibits) -> Figure | None:
    subject, notes = ranking.subject, Footnotes(ranking.subject)
    say, count, method = subject.say, subject.numbers.count, subject.analysis.spec.adjust_p
    drawn = [each for each in ranking.everything if each.p < NO_P and each.row.value.estimate < inf]
    if not drawn:
        return None
    spots = []
    for rank, each in enumerate(drawn):
        holds = subject.is_significant(each.judged)
        label = ranking.named(each, each.brief) if holds and rank < MOST_LABELLED else ""
        height = -log10(max(each.p, SMALLEST_P))
        spots.append(Spot(each.row.value.estimate, height, holds, plain(as_text(label))))
    plot = Volcano(
        tuple(spots),
        -log10(subject.alpha),
        say("forest.axis"),
        say("scan.axis", symbol=say("symbol.p")),
        subject.numbers.style.decimal_mark,
        subject.method.is_ratio,
    )
    marked: dict[str, Words] = {
        "n": count(sum(spot.holds for spot in spots)),
        "alpha": subject.threshold,
    }
    notes.note(
        say("scan.note_adjusted", method=say(f"summary.{method}"), **marked)
        if method
        else say("scan.note", **marked)
    )
    if absent := len(ranking.everything) - len(drawn):
        notes.note(say("scan.absent", n=count(absent)))
    notes.note(say("scan.units") if any(not each.level for each in drawn) else ())
    model = subject.model(subject.analysis.jobs[0].last_model)
    caption = say("scan.caption", total=count(len(drawn)), model=model)
    return exhibits.figure("main", caption, say.sentences(caption, *notes.notes), plot, notes)
