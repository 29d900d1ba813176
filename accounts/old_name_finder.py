"""Keeps a release's Python names importable after they have moved. Each app has its own table.

A key is a module, which stands for those inside it too, or `module:name`. Its value is written
the same way. This sits in the lowest app so that every other may use it.
"""

import sys
import warnings
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from importlib.abc import InspectLoader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from types import ModuleType
from typing import Any

_moved: dict[str, str] = {}
_before_setting: dict[tuple[str, str], object] = {}


def keep(old_names: Mapping[str, str]) -> None:
    if not _moved:
        sys.meta_path.insert(0, _Finder())
    _moved.update(old_names)


def _new_module(name: str) -> str | None:
    package = name
    while package and package not in _moved:
        package = package.rpartition(".")[0]
    return _moved[package] + name.removeprefix(package) if package else None


def _locate(module: str, name: str) -> tuple[ModuleType, str]:
    """Where an old name is now. The warning points at whoever asked for it."""
    new = _moved.get(f"{module}:{name}")
    if new is None:
        moved_to = _new_module(module)
        if moved_to is None or name.startswith("__") or not hasattr(import_module(moved_to), name):
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        new = f"{moved_to}:{name}"
    place, _, new_name = new.partition(":")
    warnings.warn(f"{module}.{name} is now {place}.{new_name}.", DeprecationWarning, stacklevel=3)
    return import_module(place), new_name


def _old_attribute(module: str, name: str) -> Any:
    return getattr(*_locate(module, name))


class _MovedModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [one for one in dir(self) if not one.startswith("_")]
        return getattr(*_locate(self.__name__, name))

    def __setattr__(self, name: str, value: object) -> None:
        """A program that tunes a constant must reach the one that is read."""
        if name.startswith("__") or isinstance(value, _MovedModule):
            super().__setattr__(name, value)
        else:
            module, new_name = _locate(self.__name__, name)
            _before_setting.setdefault((self.__name__, name), getattr(module, new_name))
            setattr(module, new_name, value)

    def __delattr__(self, name: str) -> None:
        """How a patch is undone on a name that was not the module's own."""
        if (self.__name__, name) not in _before_setting:
            raise AttributeError(name)
        setattr(*_locate(self.__name__, name), _before_setting.pop((self.__name__, name)))

    def __dir__(self) -> list[str]:
        prefix = f"{self.__name__}:"
        renamed = (old.removeprefix(prefix) for old in _moved if old.startswith(prefix))
        return sorted({*dir(import_module(_new_module(self.__name__) or "")), *renamed})


class _MovedModuleLoader(InspectLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _MovedModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        new = _new_module(module.__name__)
        warnings.warn(f"{module.__name__} is now {new}.", DeprecationWarning, stacklevel=2)

    def get_source(self, fullname: str) -> str:
        """What `python -m` runs."""
        return f"import runpy; runpy.run_module({_new_module(fullname)!r}, run_name='__main__')"


class _LoaderWithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_old_attribute, module.__name__)


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if new := _new_module(fullname):
            found = find_spec(new)
            is_package = found is not None and found.submodule_search_locations is not None
            return found and ModuleSpec(fullname, _MovedModuleLoader(), is_package=is_package)
        if not any(old.startswith(f"{fullname}:") for old in _moved):
            return None
        spec = PathFinder.find_spec(fullname, path)
        if spec and spec.origin:
            spec.loader = _LoaderWithOldNames(fullname, spec.origin)
        return spec
