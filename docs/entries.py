"""A Griffe extension that completes the entries of the API reference."""

import inspect
import re
import sys
from functools import cache
from itertools import takewhile
from pathlib import Path

import attrs
import griffe

# The entries must describe this source tree, even if an older copy of the package is installed.
sys.path.insert(0, str(Path(__file__).parents[1] / "src"))

# Any other kind of section, such as a note, is sorted as text.
SECTION_ORDER = {"parameters": 1, "attributes": 2, "raises": 3, "examples": 4}


class Entries(griffe.Extension):
    def on_class(self, *, cls: griffe.Class, **_: object) -> None:
        hide_internal_constructor(cls)
        if not cls.docstring or cls.path not in public_paths(cls.package):
            return
        arrange_sections(cls.docstring)
        add_members_of_private_bases(cls)
        inherit_descriptions(cls)
        resolve_types_of_fields(cls)
        if is_made_by_attrs(cls):
            kind = griffe.dynamic_import(cls.path)
            sort_fields(cls, kind)
            add_constructor(cls, kind)
        describe_each_attribute_once(cls)
        link_members_of_public_bases(cls)

    def on_attribute(self, *, attr: griffe.Attribute, **_: object) -> None:
        if attr.labels == {"instance-attribute"}:
            attr.value = None  # The value that `__init__` assigns is not a default.
        elif re.search(r" for \w+(, \w+)* in ", str(attr.value)):
            attr.value = None  # A comprehension shows private names, and not the value.
        elif attr.labels == {"class-attribute"} and attr.annotation:
            # Griffe drops `ClassVar`. A reader who copied the line without it would declare a field.
            class_var = griffe.ExprName("ClassVar", parent=attr.parent)
            attr.annotation = griffe.ExprSubscript(class_var, attr.annotation)


def public_modules(package: griffe.Module) -> list[griffe.Module]:
    return [package, *(each for name, each in package.modules.items() if name[0] != "_")]


@cache
def public_paths(package: griffe.Module) -> dict[str, str]:
    """Maps the path where each public class is defined to the path that users import it from."""
    paths = {}

    def add(cls: griffe.Class | griffe.Alias, path: str) -> None:
        paths.setdefault(cls.canonical_path, path)
        for name, member in cls.members.items():
            if member.is_class:
                add(member, f"{path}.{name}")

    for module in public_modules(package):
        for name in module.exports or ():
            if module[name].is_class:
                add(module[name], f"{module.path}.{name}")
    return paths


def is_made_by_attrs(cls: griffe.Class) -> bool:
    """Reads the source only, because importing some modules needs an extra such as `rl`."""
    return any(each.callable_path.startswith("attrs.") for each in cls.decorators)


def hide_internal_constructor(cls: griffe.Class) -> None:
    """Only the engine has a `Position`, so a reader cannot call a constructor that needs one."""
    parameters = cls["__init__"].parameters if "__init__" in cls.members else ()
    if any(str(each.annotation) == "Position" for each in parameters):
        cls.del_member("__init__")


def arrange_sections(docstring: griffe.Docstring) -> None:
    """Undo two changes by griffe-fieldz: it lists the fields last, and removes them from `Args`."""
    fields = [section for section in docstring.parsed if section.kind == "attributes"]
    written = [section for section in docstring.parse() if section.kind != "attributes"]
    docstring.parsed[:] = sorted(written + fields, key=lambda each: SECTION_ORDER.get(each.kind, 0))


def listed(cls: griffe.Class, kind: str = "attributes") -> dict[str, griffe.DocstringNamedElement]:
    """The items of one section of a class's docstring, by name."""
    sections = cls.docstring.parsed if cls.docstring else []
    return {item.name: item for each in sections if each.kind == kind for item in each.value}


def add_members_of_private_bases(cls: griffe.Class) -> None:
    """A private base has no entry, so its members are shown in full, after the class's own."""
    public = public_paths(cls.package)
    inherited = {}
    for base in reversed(list(takewhile(lambda base: base.path not in public, cls.mro()))):
        inherited |= base.members
    # Members are sorted by their line numbers.
    for line, (name, member) in enumerate(inherited.items(), start=cls.endlineno):
        if name[0] != "_" and name not in cls.members:
            cls.set_member(name, griffe.Alias(name, member, lineno=line))


def link_members_of_public_bases(cls: griffe.Class) -> None:
    """A public base has its own entry, so one line of links is enough for its members."""
    public = public_paths(cls.package)
    shown = {*cls.members, *listed(cls)}
    for base in cls.mro():
        if path := public.get(base.path):
            add_members_of_private_bases(base)
            names = [name for name in base.members if name[0] != "_" and name not in shown]
            shown.update(names)
            if links := ", ".join(f"[`{name}`][{path}.{name}]" for name in names):
                line = f"Inherited from [`{base.name}`][{path}]: {links}."
                cls.docstring.parsed.append(griffe.DocstringSectionText(line))


def inherit_descriptions(cls: griffe.Class) -> None:
    """griffe-fieldz 0.4 lists an inherited field without the description from its base."""
    for base in cls.mro():
        inherited = listed(base)
        for name, field in listed(cls).items():
            if not field.description and name in inherited:
                field.description = inherited[name].description


def describe_each_attribute_once(cls: griffe.Class) -> None:
    """Remove from `Attributes` each name that has its own heading, or that is also in `Args`."""
    attributes, arguments = listed(cls), listed(cls, "parameters")
    for name in attributes.keys() & arguments.keys():
        del attributes[name]
        arguments[name].description += " It is also an attribute."
    for name in attributes.keys() & cls.members.keys():
        member, description = cls[name], attributes.pop(name).description
        member.docstring = member.docstring or griffe.Docstring(description, parent=cls)
    for section in [each for each in cls.docstring.parsed if each.kind == "attributes"]:
        section.value[:] = [item for item in section.value if item.name in attributes]
        if not section.value:
            cls.docstring.parsed.remove(section)


def sort_fields(cls: griffe.Class, kind: type) -> None:
    """Put the fields in the order of the signature, wherever they are described."""
    order = {field.name: place for place, field in enumerate(attrs.fields(kind))}
    for section in cls.docstring.parsed:
        if section.kind == "attributes":
            section.value.sort(key=lambda item: order.get(item.name, len(order)))


def resolve_types_of_fields(cls: griffe.Class) -> None:
    """griffe-fieldz writes a type's bare name, which the field's own module may not have imported."""
    homes = {name: each for each in public_modules(cls.package) for name in each.exports or ()}
    for field in listed(cls).values():
        if isinstance(field.annotation, griffe.Expr):
            for part in field.annotation.iterate(flat=True):
                if isinstance(part, griffe.ExprName) and part.canonical_path in homes:
                    part.parent = homes[part.name]


def add_constructor(cls: griffe.Class, kind: type) -> None:
    """Give a class the signature of the `__init__` that attrs writes, or of its own `__new__`."""
    if "__init__" in cls.members:
        return
    if "__new__" in cls.members:
        parameters = cls["__new__"].parameters
    elif not any(field.name.startswith("_") for field in attrs.fields(kind)):
        fields, arguments = listed(cls), inspect.signature(kind).parameters.values()
        parameters = griffe.Parameters(
            *(parameter(each, fields[each.name].annotation) for each in arguments)
        )
    else:
        return  # Only the library can create a class that has a private field.
    cls.set_member("__init__", griffe.Function("__init__", parameters=parameters))


def parameter(argument: inspect.Parameter, annotation: griffe.Expr) -> griffe.Parameter:
    return griffe.Parameter(
        argument.name,
        annotation=annotation,
        kind=griffe.ParameterKind[argument.kind.name.lower()],
        default=None if argument.default is argument.empty else repr(argument.default),
    )
