"""A rules engine and table companion for games where you roll d20 + bonuses to reach 20."""
