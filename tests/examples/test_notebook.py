import nbformat
from nbclient import NotebookClient

from tests.examples.conftest import EXAMPLES

SIZES = "SAMPLES, GAMES = 400, 1_000"
# Which move is best depends on the bots' choices, and those may change in any release.
RESULTS = """(
    set(chances) == set(view.legal_actions),
    chances[best].value == max(chance.value for chance in chances.values()),
    games.shape,
)"""


def read():
    return nbformat.read(EXAMPLES / "explore.ipynb", as_version=4)


def test_the_notebook_is_kept_without_outputs():
    assert not any(cell.get("outputs") for cell in read().cells)


def test_the_notebook_draws_the_position_ranks_the_moves_and_tabulates_games(tmp_path):
    notebook = read()
    (first,) = [cell for cell in notebook.cells if SIZES in cell.source]
    first.source = first.source.replace(SIZES, "SAMPLES, GAMES = 10, 40")
    notebook.cells.append(nbformat.v4.new_code_cell(RESULTS))
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()

    shown = [
        out.data for cell in notebook.cells for out in cell.get("outputs", ()) if "data" in out
    ]
    kinds = [kind for data in shown for kind in data]
    assert [kinds.count(kind) for kind in ("image/svg+xml", "text/html", "image/png")] == [3, 3, 1]
    assert shown[-1]["text/plain"] == "(True, True, (40, 9))"
