"""The packs, their loader, and importers of other people's files."""
