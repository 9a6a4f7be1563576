"""Let the party rest."""
