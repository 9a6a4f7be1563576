"""Magic: composing and casting spells, in a campaign or as a calculator."""
