"""The custom effects and the mods that come with the package. Your own can do everything that these do."""
