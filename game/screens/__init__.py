"""The screens that know no game, and the router that leads from one to another."""
