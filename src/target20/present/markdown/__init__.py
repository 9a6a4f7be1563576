"""Sheets and chronicles as Markdown with front matter, for Obsidian or a wiki."""
