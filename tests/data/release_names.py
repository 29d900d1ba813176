"""Lists the public Python names of a source tree, as names-VERSION.json holds them."""

import ast
import json
import re
from pathlib import Path

PACKAGES = ("accounts", "config", "games", "lobby")
NO_PLAIN_FUNCTION = re.compile(r"property$|setter$|^classmethod$")


def write_names(root: Path, target: Path) -> None:
    """One module a line. Like the backup, the file is never written over."""
    lines = [f"{json.dumps(name)}: {json.dumps(found)}" for name, found in names(root).items()]
    with target.open("x") as file:
        file.write("{\n" + ",\n".join(lines) + "\n}\n")


def names(root: Path) -> dict[str, dict[str, str | None]]:
    modules = {}
    for file in sorted(file for package in PACKAGES for file in (root / package).rglob("*.py")):
        parts = file.relative_to(root).with_suffix("").parts
        if "migrations" not in parts and parts[-1] != "__main__":
            module = ".".join(parts).removesuffix(".__init__")
            modules[module] = dict(_defined(ast.parse(file.read_text()).body))
    return modules


def _defined(body, prefix=""):
    for node in body:
        match node:
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                if not name.startswith("_"):
                    yield prefix + name, _parameters(node)
            case ast.ClassDef(name=name) if not prefix and not name.startswith("_"):
                yield name, None
                yield from _defined(node.body, f"{name}.")
            case ast.Assign(targets=[ast.Name(id="__all__")], value=exported):
                yield from dict.fromkeys(ast.literal_eval(exported)).items()
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if not prefix and not name.startswith("_") and name != "logger":
                    yield name, None


def _parameters(function) -> str | None:
    """As in "a b= * c". A property or a class method is listed by its name alone."""
    if any(map(NO_PLAIN_FUNCTION.search, map(ast.unparse, function.decorator_list))):
        return None
    given = function.args
    positional = [parameter.arg for parameter in given.posonlyargs + given.args]
    required = len(positional) - len(given.defaults)
    words = [name + "=" * (place >= required) for place, name in enumerate(positional)]
    keywords = zip(given.kwonlyargs, given.kw_defaults, strict=True)
    if given.kwonlyargs:
        words += ["*", *(each.arg + "=" * (default is not None) for each, default in keywords)]
    return " ".join(words)
