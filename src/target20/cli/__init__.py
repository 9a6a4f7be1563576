"""The `t20` command."""
