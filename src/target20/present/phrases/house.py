PHRASES = {
    "set": "House rule {rule}",
    "meaning": "{meaning}",
    "same": "The house rules are so already",
    "sheet": "{who}: {shifts}",
    "no_sheet": "Everyone keeps their bonuses, hit points and damage",
}
