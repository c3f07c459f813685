"""A language and a journal style, loaded from the templates and laid over each other."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from logitreport.errors import Faults, did_you_mean, listing, refusal
from logitreport.report.numbers import Numbers
from logitreport.report.phrases import LAST_AND, Phrases, Words, placeholders, reworded
from logitreport.report.style import Style
from logitreport.resources import TEMPLATES

Item = TypeVar("Item")
BASE_LANGUAGE, BASE_STYLE = "en", "default"
_WORDING = ("phrases", "replace")
_NEVER_REWORDED = ("reference.", "tag", "singular_units", "ordinary_words")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Voice:
    say: Phrases
    numbers: Numbers

    def varied(self, variations: Sequence[str]) -> "Voice":
        """With the phrases under `when.NAME` in place of the usual ones, and then its rewording."""
        phrases, changes = dict(self.say.phrases), dict[str, str]()
        for prefix in (f"when.{name}." for name in variations):
            own = {k.removeprefix(prefix): v for k, v in phrases.items() if k.startswith(prefix)}
            pairs = (line.partition(" => ") for line in own.pop("rewording", "").splitlines())
            # A later variation is the more particular, so its words go first.
            first = {old: new for old, arrow, new in pairs if old and arrow}
            changes = first | {old: new for old, new in changes.items() if old not in first}
            phrases = _overlaid(phrases, own)
        return Voice(Phrases(_reworded(phrases, changes)), self.numbers)


@dataclass(frozen=True)
class Speaker:
    """Whatever words a part of the report."""

    voice: Voice

    @property
    def say(self) -> Phrases:
        return self.voice.say

    @property
    def numbers(self) -> Numbers:
        return self.voice.numbers

    def some(self, items: Sequence[Item], word: Callable[[Item], Words], most: int) -> list[Words]:
        """The first few, and how many more there are."""
        rest = self.numbers.count(len(items) - most)
        more = [self.say("effect.more", n=rest)] if len(items) > most else []
        return [*map(word, items[:most]), *more]


def load_voice(
    language: tuple[str, object], style: tuple[str, object], templates: Path | None
) -> Voice:
    """Each name comes with where it was asked for. A user's file need hold only what it changes."""
    faults, languages, styles = Faults(), [], []
    with faults.gather():
        languages = _files("languages", *language, templates)
    with faults.gather():
        styles = _files("styles", *style, templates)
    faults.raise_any()
    phrases = dict(_built_in_phrases(BASE_LANGUAGE))
    settings = dict(_read(TEMPLATES / "styles" / f"{BASE_STYLE}.yaml"))
    for path in languages:
        content = _read(path)
        own = {key: value for key, value in content.items() if key != "style"}
        phrases = _overlaid(phrases, _checked(path, own))
        if style[0] == BASE_STYLE:
            settings = _styled(path, settings, _block(path, content, "style"))
    replacements: dict[str, str] = {}
    for path in styles:
        content = _read(path)
        replacements |= _replacements(path, content, language[0])
        own = _block(path, _block(path, content, "phrases"), language[0])
        phrases = _overlaid(phrases, _checked(path, own))
        if path != TEMPLATES / "styles" / f"{BASE_STYLE}.yaml":
            changes = {key: value for key, value in content.items() if key not in _WORDING}
            settings = _styled(path, settings, changes)
    say = Phrases(_reworded(phrases, replacements))
    return Voice(say, Numbers(Style.model_validate(settings), say.text("cell.withheld")))


def _reworded(phrases: dict[str, str], changes: Mapping[str, str]) -> dict[str, str]:
    return {
        key: reworded(phrase, changes)
        if changes and not key.startswith(_NEVER_REWORDED)
        else phrase
        for key, phrase in phrases.items()
    }


def _replacements(path: Path, content: Mapping[str, Any], language: str) -> dict[str, str]:
    changes = _block(path, _block(path, content, "replace"), language)
    for old, new in changes.items():
        if not (old and isinstance(new, str)) or placeholders(new):
            advice = 'Write `"old words": "new words"`, with no {placeholder}.'
            raise refusal(path, f'"{old}" cannot be replaced in that way.', advice)
    return changes


def _overlaid(phrases: dict[str, str], changes: dict[str, str]) -> dict[str, str]:
    """A changed phrase takes the old one's singular form with it."""
    return {k: v for k, v in phrases.items() if k.removesuffix("_one") not in changes} | changes


def flattened(block: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in block.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _files(kind: str, name: str, where: object, templates: Path | None) -> list[Path]:
    """The built-in file of this name, then the user's, unless that is an unchanged copy."""
    folders = [TEMPLATES / kind, *([templates / kind] if templates else [])]
    known = [path for folder in folders for path in sorted(folder.glob("*.yaml"))]
    found = [path for path in known if path.stem == name]
    if not found:
        names = list(dict.fromkeys(path.stem for path in known))
        advice = f"It can be {listing(names)}. {did_you_mean(name, names)}"
        raise refusal(where, f'there is no {kind[:-1]} "{name}".', advice.strip())
    return found[:1] if len(found) > 1 and _read(found[0]) == _read(found[1]) else found


def _read(path: Path) -> dict[str, Any]:
    try:
        content = _parsed(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise refusal(path, "this file is not UTF-8 text.", "Save it as UTF-8.") from None
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        where = f"{path}:{mark.line + 1}" if mark else path
        advice = "Put a phrase in quotes if it starts with * or {, or holds a colon."
        raise refusal(where, f"this is not valid YAML: {problem}.", advice) from None
    return _block(path, {"the file": content or {}}, "the file")


@cache
def _parsed(text: str) -> Any:
    return yaml.load(text, _Loader)


def _block(path: Path, content: Mapping[str, Any], key: str) -> dict[str, Any]:
    block = content.get(key) or {}
    if not isinstance(block, dict):
        raise refusal(path, f"{key} should hold `key: value` lines.")
    return block


@cache
def _built_in_phrases(language: str) -> dict[str, str]:
    content = _read(TEMPLATES / "languages" / f"{language}.yaml")
    return dict(flattened({key: value for key, value in content.items() if key != "style"}))


def _checked(path: Path, block: Mapping[str, Any]) -> dict[str, str]:
    phrases, faults = dict(flattened(block)), Faults()
    if path.is_relative_to(TEMPLATES):
        return phrases
    built_in = [_built_in_phrases(file.stem) for file in (TEMPLATES / "languages").glob("*.yaml")]
    known = [*_built_in_phrases(BASE_LANGUAGE), LAST_AND]
    for key, phrase in phrases.items():
        general = key if key in known else key.removesuffix("_one")
        if general not in known:
            faults.add(path, f'there is no phrase "{key}".', did_you_mean(key, known))
        elif not isinstance(phrase, str):
            faults.add(path, f"{key} should be text.", "Put it in quotes.")
        elif key == "months" and len(phrase.split()) != 12:
            faults.add(
                path, f"months has {len(phrase.split())} names.", "Give 12, with spaces between."
            )
        else:
            forms = [each.get(name, "") for each in built_in for name in (key, general)]
            allowed = sorted(set().union(*map(placeholders, forms)))
            for name in placeholders(phrase).difference(allowed):
                advice = f"It can use {listing(f'{{{each}}}' for each in allowed) or 'none'}."
                faults.add(path, f"{key} uses {{{name}}}, which it is not given.", advice)
    faults.raise_any()
    return phrases


def _styled(path: Path, settings: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged, faults = {**settings, **changes}, Faults()
    try:
        Style.model_validate(merged)
    except ValidationError as error:
        for problem in error.errors():
            key = str(problem["loc"][0])
            if key in settings:
                faults.add(path, f'{key} cannot be "{merged[key]}".', f"{problem['msg']}.")
            else:
                faults.add(path, f'a style has no key "{key}".', did_you_mean(key, settings))
    if (mark := merged["decimal_mark"]) and mark == merged["thousands_mark"]:
        advice = 'Set thousands_mark to another mark, or to "".'
        faults.add(path, f'decimal_mark and thousands_mark are both "{mark}".', advice)
    faults.raise_any()
    return merged
