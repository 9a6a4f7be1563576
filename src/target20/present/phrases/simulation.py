PHRASES = {
    "side": "On side {number}: {names}",
    "won": "The fight is won by {side}",
    "draw": "The fight is a draw",
}
