"""The custom effects and the mods that come with the package."""
