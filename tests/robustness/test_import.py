import subprocess
import sys

PROGRAM = """
import sys

opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))


def loaded():
    found = [name for name in ("numpy", "pydantic", "uno_rules.svg") if name in sys.modules]
    return found + ["translations"] * any(path.endswith((".mo", ".po")) for path in opened)


import uno_rules as uno
import uno_rules.bots

view = uno.view_for(uno.new_game(2), 0)
view.describe()
print(loaded())
view._repr_svg_(), view.describe(language="de")
print(loaded())
"""


def test_pictures_and_translations_load_only_when_used_and_the_extras_never():
    before, after = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).splitlines()
    assert before == "[]"
    assert after == "['uno_rules.svg', 'translations']"
