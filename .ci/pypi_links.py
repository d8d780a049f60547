"""Fail if a wheel's description has a relative link or picture, which PyPI cannot follow."""

import email
import re
import sys
import zipfile

from markdown_it import MarkdownIt

with zipfile.ZipFile(sys.argv[1]) as wheel:
    [metadata] = [name for name in wheel.namelist() if name.endswith(".dist-info/METADATA")]
    description = email.message_from_string(wheel.read(metadata).decode()).get_payload()
page = MarkdownIt().enable("table").render(description)
if relative := re.findall(r"""<\w+ [^>]*\b(?:href|src)=["'](?!https?://)([^"']*)""", page):
    sys.exit(f"These would break on PyPI: {', '.join(relative)}. Write each as [text](path).")
