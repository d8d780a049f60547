"""A Griffe extension: completes the reference's entries, where the source alone falls short."""

import inspect

import attrs
import griffe

SECTION_ORDER = ["text", "parameters", "attributes", "raises", "examples"]


class Entries(griffe.Extension):
    def on_class(self, *, cls: griffe.Class, **_: object) -> None:
        if cls.docstring:
            arrange_sections(cls.docstring)
            resolve_types_of_fields(cls)
            add_constructor(cls)

    def on_attribute(self, *, attr: griffe.Attribute, **_: object) -> None:
        if attr.labels == {"instance-attribute"}:
            attr.value = None  # What `__init__` assigns is no default.
        elif attr.labels == {"class-attribute"} and attr.annotation:
            # Griffe drops the ClassVar, without which a subclass would make a field of it.
            class_var = griffe.ExprName("ClassVar", parent=attr.parent)
            attr.annotation = griffe.ExprSubscript(class_var, attr.annotation)


def arrange_sections(docstring: griffe.Docstring) -> None:
    """griffe-fieldz lists the fields last, and takes any that is also an argument out of `Args`."""
    fields = [section for section in docstring.parsed if section.kind == "attributes"]
    written = [section for section in docstring.parse() if section.kind != "attributes"]
    docstring.parsed[:] = sorted(written + fields, key=lambda each: SECTION_ORDER.index(each.kind))


def types_of_fields(cls: griffe.Class) -> dict[str, griffe.Expr]:
    sections = (section for section in cls.docstring.parsed if section.kind == "attributes")
    return {field.name: field.annotation for section in sections for field in section.value}


def resolve_types_of_fields(cls: griffe.Class) -> None:
    """griffe-fieldz writes a type's bare name, which the field's own module may not have imported."""
    homes = {
        name: module
        for module in (cls.package, *cls.package.modules.values())
        for name in module.exports or ()
    }
    for annotation in types_of_fields(cls).values():
        for part in annotation.iterate(flat=True):
            if isinstance(part, griffe.ExprName) and part.canonical_path in homes:
                part.parent = homes[part.name]


def add_constructor(cls: griffe.Class) -> None:
    """Give a class the `__init__` that attrs writes for it, or that its `__new__` stands for."""
    kind = griffe.dynamic_import(cls.path)
    if "__init__" in cls.members or not attrs.has(kind):
        return
    if "__new__" in cls.members:
        parameters = cls["__new__"].parameters
    elif not any(field.name.startswith("_") for field in attrs.fields(kind)):
        types = types_of_fields(cls)
        arguments = inspect.signature(kind).parameters.values()
        parameters = griffe.Parameters(*(parameter(each, types[each.name]) for each in arguments))
    else:
        return  # Only the library can fill a private field.
    cls.set_member("__init__", griffe.Function("__init__", parameters=parameters))


def parameter(argument: inspect.Parameter, annotation: griffe.Expr) -> griffe.Parameter:
    return griffe.Parameter(
        argument.name,
        annotation=annotation,
        kind=griffe.ParameterKind[argument.kind.name.lower()],
        default=None if argument.default is argument.empty else repr(argument.default),
    )
