PHRASES = {
    "begun": "A new hero is in the making: {name}",
    "rolled": "The dice are cast for {name}",
    "abandoned": "{name} will not be made after all",
}
