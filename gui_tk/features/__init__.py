"""One file a feature of the window. The window calls `install(app)` in each as it opens."""

import importlib
import pkgutil
from types import ModuleType


def modules() -> list[ModuleType]:
    found = pkgutil.iter_modules(__path__)
    return [importlib.import_module(f"{__name__}.{module.name}") for module in found]
