"""The screens of levels: playing one, the Voyage, the shelf and the editor."""
