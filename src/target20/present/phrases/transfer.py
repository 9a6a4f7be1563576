PHRASES = {
    "arrives": "{who} arrives from another campaign",
    "kept": "This campaign keeps its own, which differ: {names}",
    "sources": "New shared sources of power: {names}",
}
