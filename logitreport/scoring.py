"""`logitreport predict`: a saved model's predictions for new people."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from scipy.special import expit

from logitreport.data.codes import codes_of
from logitreport.data.column import Column, DateColumn, TextColumn
from logitreport.data.dataset import Dataset
from logitreport.data.frozen import values_as
from logitreport.data.gates import check_rows
from logitreport.data.people import unknown_column
from logitreport.data.read import read_dataset
from logitreport.data.sample import Sample
from logitreport.errors import Faults, refusal
from logitreport.model.saved import SavedModel
from logitreport.plan.resolve import column_names
from logitreport.results.table import unrounded_csv
from logitreport.spec.place import Place
from logitreport.spec.schema import DatasetSpec
from logitreport.stats.performance import is_positive

if TYPE_CHECKING:
    import pandas as pd

Predictions = dict[str, np.ndarray]


def score(
    model: SavedModel,
    reading: DatasetSpec,
    place: Place,
    keep: Sequence[str] = (),
    frame: "pd.DataFrame | None" = None,
) -> Predictions:
    """A row for each of the data's. `reading` says where the file is and how to read it."""
    spec = reading.model_copy(update={"variables": model.variables, "missing": model.missing})
    wanted, faults = {*column_names(spec, [], place), *model.predictors, *keep}, Faults()
    table = read_dataset(spec, Path.cwd(), place, wanted, frame)
    dataset, values, kept = Dataset(spec, place, table, faults), {}, {}
    variables = {name: model.variable(name) for name in model.predictors}
    for name, variable in variables.items():
        with faults.gather():
            values[name] = values_as(variable, dataset, dataset.everyone, place)
    for name in keep:
        with faults.gather():
            if table.find(name) is None:
                raise unknown_column(table, name, Place("--keep"))
            kept[name] = _texts(table.column(name, keep_text=True))
    check_rows(dataset, faults)
    faults.raise_any()
    sample, log_odds = Sample(variables, values), model.log_odds(values, table.rows)
    notes, is_known = np.full(table.rows, "", dtype=object), np.ones(table.rows, dtype=bool)
    for name, predictor in model.predictors.items():
        if (gaps := sample.gaps(name)) is not None:
            notes[gaps] += f"{name} is missing. "
            is_known &= ~gaps
        if predictor.range:
            is_outside = (values[name] < predictor.range[0]) | (values[name] > predictor.range[1])
            notes[is_outside] += f"{name} is beyond the model's own data. "
    if (is_unseen := np.isnan(log_odds) & is_known).any():
        found = "nobody in the model's own data had this person's level, or combination of levels."
        raise refusal(dataset.locate(int(is_unseen.argmax())), found, "Leave such rows out.")
    log_odds[~is_known] = np.nan
    return {
        **kept,
        "log_odds": log_odds,
        **({"probability": expit(log_odds)} if model.gives_probabilities else {}),
        "positive": np.where(is_known, is_positive(log_odds, model.threshold), np.nan),
        "note": np.array([note.rstrip() for note in notes], dtype=object),
    }


def predictions_csv(predictions: Mapping[str, np.ndarray]) -> bytes:
    people = zip(*(column.tolist() for column in predictions.values()), strict=True)
    lines = ((number, *cells) for number, cells in enumerate(people, start=1))
    return unrounded_csv(["record", *predictions], lines)


def _texts(column: Column) -> np.ndarray:
    if isinstance(column, DateColumn):
        return np.where(np.isnat(column.values), "", column.values.astype(str))
    if isinstance(column, TextColumn):
        return np.array([*column.texts, ""], dtype=object)[column.indices]
    codes, indices = codes_of(column)
    return np.array([*(code.text for code in codes), ""], dtype=object)[indices]
