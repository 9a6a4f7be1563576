"""What is stored or told: characters, content, house rules and events. Data only."""
