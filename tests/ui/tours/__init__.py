"""Each module here has a `tour(app, names, clue)`, which visits screens and yields a name at each."""

import importlib
import pkgutil

TOURS = {
    module.name: importlib.import_module(f"{__name__}.{module.name}").tour
    for module in pkgutil.iter_modules(__path__)
}
