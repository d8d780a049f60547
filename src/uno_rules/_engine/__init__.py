"""The engine: what is legal, and what each action does. Start reading at `step.py`."""
