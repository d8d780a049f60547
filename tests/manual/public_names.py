"""Each public name's full path and its value, from every module that has no underscore."""

import importlib
import pkgutil

import uno_rules as uno

MODULES = [
    importlib.import_module(f"uno_rules.{module.name}")
    for module in pkgutil.iter_modules(uno.__path__)
    if not module.name.startswith("_")
]
PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (uno, *MODULES)
    for name in module.__all__
}
