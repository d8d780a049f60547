site_name: uno-rules
# The Pages workflow sets these two from the repository that it runs in.
site_url: !ENV MANUAL_URL
repo_url: !ENV REPOSITORY_URL
edit_uri: ""
site_description: The rules of UNO as a Python library.
copyright: MIT licence. UNO is a trademark of Mattel. This project is not affiliated with Mattel.
exclude_docs: |
  /*.py
  /playground/*.py
  /playground/*.html
  !/playground/runner.py
  /playground/examples/
  __pycache__/
hooks: [docs/hooks.py, docs/playground/hook.py]

theme:
  name: material
  font: false
  logo: images/logo.svg
  favicon: images/logo.svg
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}
  features: [navigation.sections, navigation.footer, toc.integrate, content.code.copy]

extra_css: [style.css]
extra_javascript: [scripts/copy.js]
extra:
  # These load before the theme's script, which starts the search.
  polyfills: [scripts/iframe-worker.js, scripts/search-words.js, scripts/search.js]
  # The playground downloads Pyodide from here. Any copy of the npm package works.
  pyodide: !ENV [PYODIDE_URL, "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/"]

markdown_extensions:
  - pymdownx.highlight:
      pygments_lang_class: true
  - pymdownx.superfences
  - toc:
      permalink: true
      toc_depth: 3

plugins:
  - offline  # The built site also works from a folder.
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            extensions:
              - griffe_fieldz:
                  include_inherited: true
                  add_fields_to: docstring-attributes
                  remove_fields_from_members: true
                  strip_annotated: true
              - docs/entries.py
            docstring_section_style: list
            filters: ["!^_"]
            heading_level: 2
            line_length: 88
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_if_no_docstring: true
            show_labels: false
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true

validation:
  anchors: warn
  omitted_files: warn

nav:
  - Home: index.md
  - Tutorial: tutorial.md
  - How do I…?: how-do-i.md
  - Playground: playground.md
  - Play:
      - Choose house rules: guides/house-rules.md
      - Playing with children: guides/children.md
      - Ways to score: guides/scoring.md
  - Build a frontend:
      - Writing a frontend: guides/frontends.md
      - Chat bots and typed commands: guides/chat.md
      - Telegram and Discord: guides/telegram.md
      - The web example: guides/web-example.md
      - A FastAPI server: guides/fastapi.md
      - Animation and the desktop example: guides/desktop.md
      - From JavaScript: guides/javascript.md
      - Saving, replay and undo: guides/saving.md
      - Languages: guides/languages.md
      - Pictures: guides/pictures.md
  - Extend:
      - Custom cards: guides/custom-cards.md
      - Mods: guides/mods.md
      - Write an edition: guides/flex.md
      - Embedding in another game: guides/embedding.md
      - Cookbook: guides/cookbook.md
      - Testing your own code: guides/testing.md
  - Bots:
      - Bots, hints and simulation: guides/bots.md
      - Training an agent: guides/training.md
  - The rules:
      - Rules questions: rules/questions.md
      - The classic game: rules/classic.md
      - House rules in detail: rules/house-rules.md
      - Other editions: rules/editions.md
  - Reference:
      - Functions: reference/functions.md
      - View and State: reference/state.md
      - Actions: reference/actions.md
      - Events: reference/events.md
      - Rules and options: reference/rules.md
      - Cards, decks and effects: reference/cards.md
      - Mods: reference/mods.md
      - Errors and refusals: reference/errors.md
      - Languages: reference/languages.md
      - reference/rooms.md
      - reference/pydantic.md
      - Bots, pictures, RL and testing: reference/optional.md
      - Types in signatures: reference/types.md
      - JSON and limits: reference/json.md
      - The shuffle: reference/shuffle.md
      - Performance: reference/performance.md
      - Compatibility: reference/compatibility.md
  - Glossary: glossary.md
  - Contributing: contributing.md
