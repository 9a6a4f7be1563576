"""The rules, as plain functions that take their dice as an argument."""
