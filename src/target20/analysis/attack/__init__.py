"""The exact odds of one attack, for each way to make it and to meet it."""
