import pytest


@pytest.fixture
def party(runic):
    """Ana, whom Sam plays, and Bram, whom Kit plays. Both have Sing +9 and wear no armour."""
    for player, hero in (("Sam", "Ana"), ("Kit", "Bram")):
        runic.do(runic.action("hero new", name=hero), seed=1)
        runic.do(runic.action("set", who=hero, values={"Sing": 9, "silver": 100}))
        runic.do(runic.action("player add", name=player, heroes=[hero]))
    return runic


@pytest.fixture
def state():
    """Every record of a campaign, as it is stored."""
    return lambda campaign: sorted(campaign.store.sql("SELECT kind, key, body FROM records"))
