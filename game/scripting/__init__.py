"""The games as scripts and bots see them. Import these from game.api."""
