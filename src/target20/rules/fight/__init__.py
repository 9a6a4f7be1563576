"""What the fights of both games share: sides, turns, morale, capture and the ledger of hits."""
