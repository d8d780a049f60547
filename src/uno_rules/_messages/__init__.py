"""What passes between the library and its user: actions, events and refusals."""
