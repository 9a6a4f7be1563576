PHRASES = {
    "kept": "The pack {pack} is in the campaign",
    "replaced": "The pack {pack} is replaced",
    "joined": "Imported {names}",
    "removed": "The pack {pack} is taken out",
    "added": "New {kind}: {names}",
    "changed": "Changed {kind}: {names}",
    "dropped": "Removed {kind}: {names}",
}
