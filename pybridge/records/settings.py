"""The user's settings: one JSON object, in the platform's folder for such things."""

import contextlib
import json
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs

from pybridge.errors import ClauseboardError
from pybridge.message import Message
from pybridge.records.files import make_folder, read_text, shown
from pybridge.records.output import Output, anything

_LIMIT = 1_000_000


def settings_path() -> Path:
    return platformdirs.user_config_path("clauseboard", appauthor=False) / "settings.json"


def load_settings(tell: Callable[[Message], object] | None = None) -> dict[str, object]:
    """What was saved, of any type: check each value. A damaged file gives none, and `tell` why."""
    path = settings_path()
    settings = _stored(path)
    if settings is None and tell is not None:
        values = {"name": shown(path)}
        tell(Message("the settings in {name} cannot be read, so the defaults are used", values))
    return settings or {}


def recent_files(settings: dict[str, object]) -> list[Path]:
    names = settings.get("recent")
    return [Path(n) for n in names if isinstance(n, str)] if isinstance(names, list) else []


def save_settings(changes: Mapping[str, object]) -> None:
    """Stores these settings, and leaves the others, which another window may have set."""
    path = settings_path()
    make_folder(path.parent)
    stored = _stored(path)
    if stored is None:  # It may be a slip in a hand edit, which its author will want back.
        with contextlib.suppress(OSError):
            path.replace(path.with_suffix(".damaged.json"))
    settings = {**(stored or {}), **changes}
    if settings != stored:
        Output(path, anything).write(json.dumps(settings, indent=2).encode() + b"\n")


def _stored(path: Path) -> dict[str, object] | None:
    try:
        settings = json.loads(read_text(path, _LIMIT)) if path.exists() else {}
    except (ClauseboardError, OSError, ValueError, RecursionError):
        return None
    return settings if isinstance(settings, dict) else None
