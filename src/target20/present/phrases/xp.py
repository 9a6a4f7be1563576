PHRASES = {
    "earns": "{who} earns {xp} XP",
    "catches_up": "{who} catches up by {xp} XP",
    "hero_points": "{who}'s hero points rise by {points}",
    "spends": "{who} spends {cost} XP",
    "learns": "{who} learns {skill}, at {bonus}",
    "rises": "{who}'s {name} rises",
    "earn": "{who} earns a try on {most} or less",
    "fast": "{who}'s fast advance is worth {whole} and {leftover}/20 tries",
    "leftover": "{who} earns one more try on {least} or more",
    "try": "{who} raises {name} on {least} or more",
    "maximum": "{who}'s {stat} is at its maximum, so the tries go to other skills",
    "forgoes": "{who} forgoes {stat}, so the tries go to other skills",
}
