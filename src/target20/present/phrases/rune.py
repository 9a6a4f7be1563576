PHRASES = {
    "integrated": "{who} integrates the {rune} rune, which costs POW",
    "refused": "That {rune} rune will never answer to {who}",
    "lost": "{who} no longer has the {rune} rune at hand",
    "found": "{who} has the {rune} rune at hand again",
    "learnt": "{who} learns {spell} {magnitude} for {fee} sp",
    "forgotten": "{who} forgets {spell}",
    "points": "{who}'s magic points",
}
