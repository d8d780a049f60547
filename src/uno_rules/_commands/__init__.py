"""Actions as text: labels for buttons, and the parser for commands such as "wild blue uno"."""
