"""Fame, in both games: wealth, deeds, titles and what heroes hold."""
