"""Importing only what one command word needs, which is what keeps a command quick to start."""

from importlib import import_module
from keyword import iskeyword
from pathlib import Path
from types import ModuleType


def module_names(package: ModuleType) -> list[str]:
    paths = Path(package.__path__[0]).iterdir()
    return sorted(
        path.stem for path in paths if path.stem[0].isalpha() and path.suffix in ("", ".py")
    )


def words(package: ModuleType) -> list[str]:
    return [name.rstrip("_") for name in module_names(package)]


def load(package: ModuleType, word: str, skip: tuple[str, ...] = ()) -> list[ModuleType]:
    """The word's module, or its package and the modules in it whose names do not start `skip`."""
    name = f"{word}_" if iskeyword(word) else word
    if name not in module_names(package):
        return []
    module = import_module(f"{package.__name__}.{name}")
    if not hasattr(module, "__path__"):
        return [module]
    inside = [part for part in words(module) if not part.startswith(skip)]
    return [module, *(found for part in inside for found in load(module, part, skip))]
