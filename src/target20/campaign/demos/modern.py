"""The Modern demo: three heroes are caught in a warehouse at night."""

from target20.campaign.campaign import Campaign

HEROES = {
    "Mara": {"hero_class": "Fast", "occupation": "Law enforcement", "talent": ["Opportunist"]},
    "Deke": {"hero_class": "Strong", "occupation": "Blue collar", "talent": ["Cleave"]},
    "Juno": {"hero_class": "Charismatic", "occupation": "Investigative", "talent": ["Inspire"]},
}
SEEDS = {"Mara": 3, "Deke": 1, "Juno": 7}
SCENE = (
    "Pier 9, after midnight. The missing accountant's ledger is in the foreman's safe, and Juno "
    "almost has it open when the lights come on. Three men with clubs stand in the doorway."
)


def build(campaign: Campaign) -> None:
    for name, choices in HEROES.items():
        campaign.do(campaign.action("hero new", name=name, **choices), seed=SEEDS[name])
    campaign.do(campaign.action("session start", title="The ledger"))
    campaign.do(campaign.action("note", text=SCENE, public=True))
    campaign.do(campaign.action("fight start", foes=["3 thugs"], range=10), seed=2)
