"""Earning XP, and spending it on skills."""
