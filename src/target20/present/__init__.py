"""Events into sentences; sheets as text, Markdown and PDF."""
