"""The game's sprites and sounds that mods may count on. The rest are its own, and may change."""

SPRITES = {
    "disc", "drop", "flag", "gem", "heart", "orb", "star", "warning", "arrow", "cross", "glow", "puff",
    "ring", "shadow", "spark", "tick", "bog", "bomb", "castaway", "engine", "geyser", "geyser_spout",
    "hammer", "kit", "lava", "pearl", "portal", "raft", "sailboat", "shark", "spade", "suit", "volcano",
    "helicopter", "helicopter_wreck", "rotor", "piece0", "piece1", "piece2", "piece3", "piece4",
    "pilot0_stand", "pilot0_walk1", "pilot0_walk2", "pilot0_swim", "pilot0_cheer", "pilot1_stand",
    "pilot1_walk1", "pilot1_walk2", "pilot1_swim", "pilot1_cheer", "gull0", "gull1", "weather_splash",
    "weather_streak", "plant_blossoms", "plant_bush", "plant_cactus", "plant_daisies", "plant_fern",
    "plant_fir", "plant_oak", "plant_palm", "plant_pine", "plant_reeds", "plant_shells", "plant_stones",
    "plant_tuft", "plant_willow", "symbol0", "symbol1", "symbol2", "symbol3", "symbol4", "symbol5", "symbol6",
    "symbol7", "symbol8", "symbol9", "origin", "medal_bronze", "medal_silver", "medal_gold", "icon",
    "icon_help", "tide",
}  # fmt: skip
SOUNDS = {
    "step", "stroke", "bump", "dive", "drown", "air_low", "suit", "build", "dig", "pickup", "key", "unlock",
    "board", "repaired", "takeoff", "rise", "flood", "gush", "ebb", "slide", "rumble", "quake", "eruption",
    "blast", "bite", "thunder", "win", "lose", "medal", "hint", "refuse", "tick", "warning", "undo", "rewind",
    "ui_back", "ui_move", "ui_select", "sea", "music_calm", "music_tense",
}  # fmt: skip
