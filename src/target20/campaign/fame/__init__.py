"""Fame as a campaign keeps it: ledgers, standing, spoils and the settling of a fight."""
