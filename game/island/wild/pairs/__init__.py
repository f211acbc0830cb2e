"""Wild islands for two: a diver and an engineer, who start apart and need each other."""
