"""Packs the wheels that the playground loads, with no network and no build backend."""

import base64
import hashlib
import io
import re
import zipfile
from importlib.metadata import distribution
from pathlib import Path


def wheels(package: Path) -> dict[str, bytes]:
    """Two wheels, by file name: the library from this source tree, and the installed attrs."""
    attrs = distribution("attrs")
    source = (package / "__init__.py").read_text(encoding="utf-8")
    [version] = re.findall(r'^__version__ = "(.+)"', source, re.M)
    ours = {path.relative_to(package.parent).as_posix(): path for path in package.rglob("*")}
    theirs = {
        path.as_posix(): Path(path.locate())
        for path in attrs.files
        if path.parts[0] in ("attr", "attrs") or path.name == "LICENSE"
    }
    return dict([wheel("attrs", attrs.version, theirs), wheel("uno_rules", version, ours)])


def wheel(name: str, version: str, paths: dict[str, Path]) -> tuple[str, bytes]:
    info = f"{name}-{version}.dist-info"
    files = {
        place: path.read_bytes()
        for place, path in sorted(paths.items())
        if path.is_file() and path.suffix != ".pyc"
    }
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode()
    )
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{place},sha256={digest(data)},{len(data)}\n" for place, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for place, data in files.items():
            archive.writestr(zipfile.ZipInfo(place), data, zipfile.ZIP_DEFLATED)
    return f"{name}-{version}-py3-none-any.whl", packed.getvalue()


def digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
