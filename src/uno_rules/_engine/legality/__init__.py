"""What is legal. An action is exactly if `listing` has it, and `refusing` says why one is not.

Both see only what the player may know, so no answer can leak a secret.
"""
