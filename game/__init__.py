"""Everything around the rules. Mods and scripts import game.api alone."""
