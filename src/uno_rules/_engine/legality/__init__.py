"""What is legal. An action is legal exactly if `listing` lists it, and `refusing` says why one is not.

Both see only what the player may know, so no answer can reveal a secret.
"""
