"""Fame: deeds, gifts, titles, followers and holdings."""
