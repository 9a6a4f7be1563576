"""Actions, the campaign file, undo, and who may see and do what."""
