"""Each command as a whole process, on small and large input.

    python benchmarks/commands.py [CASE ...]

The files go to a temporary folder and are removed. No peak reads lower than this script's own
memory, about 120 MiB.
"""

import argparse
import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from pathlib import Path

import yaml
from common import heading, row, whole_process
from scale import COVARIATES, identified, people, with_more_columns, write


def command(line):
    return whole_process("-m", "logitreport", *line.split(), repeats=1)


def study(frame, analysis=(), **report):
    spec = {
        "datasets": {"registry": write(frame, Path("data.csv"))},
        "analyses": {"main": {"outcomes": "y", "covariates": COVARIATES, **dict(analysis)}},
        "report": {"formats": "html", **report},
    }
    Path("pipeline.yaml").write_text(yaml.safe_dump(spec))


def keep_runs(frame, runs, analysis=(), **report):
    """Two runs on different rows, then copies of each in turn."""
    for rows in (len(frame) // 2, len(frame)):
        study(frame[:rows], analysis, **report)
        command("run")
    real = sorted(Path("output/history").iterdir())
    for number in range(3, runs + 1):
        folder = real[(number - 1) % 2]
        shutil.copytree(folder, folder.with_name(f"{number:06}{folder.name[6:]}"))


def small():
    study(people(2_000))


def large():
    study(people(2_000), {"predict": {"bootstrap": 0}})
    command("run")
    study(identified(1_000_000))


def weeks():
    keep_runs(people(2_000), 200, suppress_below=5)


def exposures():
    names = [f"e{index}" for index in range(1_000)]
    keep_runs(with_more_columns(3_000, len(names)), 20, {"exposures": names})


def sites():
    study(people(100_000).assign(site=[f"S{n % 100}" for n in range(100_000)]), each="site")


INIT = "init data.csv --out first.yaml"
PREDICT = "predict output/models/main.json data.csv --keep id --out scores.csv"
# A second `run` finds that nothing changed.
CASES = {
    "small": ("2,000 rows", small, ["--help", "schema", INIT, "check", "run", "run"]),
    "large": ("1,000,000 rows with ids", large, [INIT, "check", PREDICT, "run", "run"]),
    "weeks": ("200 runs, small counts withheld", weeks, ["history", "diff", "run", "run"]),
    "exposures": ("20 runs of 1,000 exposures", exposures, ["history", "diff", "run", "run"]),
    "sites": ("100 sites of 1,000 rows", sites, ["check", "run", "run"]),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {', '.join(CASES)}")
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - set(CASES):
        parser.error(f"there is no case {', '.join(unknown)}")
    heading("Input", "Command", "Seconds", "Peak memory, MiB")
    for case in arguments.cases or CASES:
        label, make, lines = CASES[case]
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            # Made in another process, since a child's peak memory starts at its parent's.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(make).result()
            for at, line in enumerate(lines):
                seconds, memory = command(line)
                name = f"`{line.split()[0]}`{', nothing changed' * (line in lines[:at])}"
                row(label, name, seconds, f"{memory:,.0f}")
