PHRASES = {
    "roll": "{who} rolls {expression}",
    "commented": "{who} rolls {expression} ({comment})",
}
