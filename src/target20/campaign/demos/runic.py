"""A cattle raid: three heroes at the Red Ford, with a herd at stake."""

from typing import Any

from target20.campaign.campaign import Campaign

SEED = 1
MISTS = "mists:present,thing,mass"
HERD = "12 cows, 18 goats and 30 silver"
SCENE = (
    "Dawn at the Red Ford. Last autumn the Crow clan drove off your herds, and there they graze, "
    f"with the price of the rest in a herder's bag: {HERD}. Beat the guards and bring it home. "
    "A captive is worth more fame than a corpse, and Ana is one good deed short of a new title."
)


def build(campaign: Campaign) -> None:
    def do(command: str, /, **fields: Any) -> None:
        campaign.do(campaign.action(command, **fields), seed=SEED + campaign.revision)

    do("hero new", name="Ana", rank="Seasoned", background="Barbarian", profession="Soldier")
    do("hero new", name="Bram", rank="Seasoned", background="Barbarian", profession="Mercenary")
    do("hero new", name="Cade", rank="Seasoned", background="Barbarian", profession="Shaman")

    do("spell magician", who="Cade", adjurations=["confound", "bind", "kindle"])
    do("spell rate", who="Cade", rates={"confound": 2})
    do("spell source", name="Hoary Hosts", magicians=["Cade"])
    do("spell write", who="Cade", title="Mists", adjurations=["confound"], names=[MISTS])

    do("fame duel", hits=4, foe="Hrolf the Red", by=["Ana"])
    do("fame seize", wealth="24 goats", by=["Ana", "Bram", "Cade"], why="the hill pastures")
    do("fame peace", families=2, by=["Ana"], why="the quarrel over the weir")
    do("fame give", wealth="4 goats", by=["Ana"], to=["the widow Edda"])

    do("session start", title="The raid at the Red Ford")
    do("note", text=SCENE, public=True)
    do("fight start", foes=["1 warrior, 2 raiders, 1 herder"])
    do("fight stake", wealth=HERD)
