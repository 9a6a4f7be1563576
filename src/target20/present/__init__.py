"""All that people read: the wording of events, and sheets for the screen and for print."""
