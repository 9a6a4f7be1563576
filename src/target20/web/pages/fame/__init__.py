"""Fame: deeds and standing, in a campaign or as a calculator."""
