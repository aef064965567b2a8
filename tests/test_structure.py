"""The package's shape: no import circle, small folders, one meaning for a class name, and docstrings."""

import ast
from collections import Counter, defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import dixitdesk

PACKAGE = Path(dixitdesk.__file__).parent
MOST_MODULES = 24
# Each game has its own.
GAME_CLASSES = {"Options", "Phase", "State", "View"}
# A class is of substance when it has a method, or more lines than this.
MOST_PLAIN_LINES = 10


@pytest.fixture(scope="module")
def modules():
    """Each module's syntax tree, by its dotted name."""
    trees = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        trees[name.removesuffix(".__init__")] = ast.parse(path.read_bytes())
    return trees


def imported_by(tree, modules):
    """Includes imports inside functions and under TYPE_CHECKING."""
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "A relative import would escape this check"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {name if name in modules else node.module for name in names}
    return found & modules.keys()


def public_classes(modules):
    for module, tree in modules.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                yield module, node


def is_of_substance(node):
    has_method = any(isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef) for each in node.body)
    return has_method or node.end_lineno - node.lineno + 1 > MOST_PLAIN_LINES


def test_there_is_no_import_circle(modules):
    graph = {name: imported_by(tree, modules) for name, tree in modules.items()}
    assert "dixitdesk.ui.screens.settings" in graph["dixitdesk.ui.app.registry"], "Lazy imports are missed"
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))


def test_no_folder_has_too_many_modules():
    counts = Counter(path.parent for path in PACKAGE.rglob("*.py") if path.name != "__init__.py")
    assert {folder: count for folder, count in counts.items() if count > MOST_MODULES} == {}


def test_a_public_class_name_has_one_meaning(modules):
    homes = defaultdict(list)
    for module, node in public_classes(modules):
        if not (node.name in GAME_CLASSES and module.startswith("dixitdesk.games.")):
            homes[node.name].append(module)
    assert {name: where for name, where in homes.items() if len(where) > 1} == {}


def test_every_module_has_a_docstring(modules):
    assert [name for name, tree in modules.items() if not ast.get_docstring(tree)] == []


def test_every_class_of_substance_has_a_docstring(modules):
    nodes = ((module, node) for module, tree in modules.items() for node in tree.body)
    classes = ((f"{module}.{node.name}", node) for module, node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, node in classes if is_of_substance(node) and not ast.get_docstring(node)] == []
