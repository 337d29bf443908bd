"""What a practised player knows of the base game's things."""

import re
from dataclasses import dataclass

# For each place on the body, the worth of what goes there. A plus adds 1.
GEAR: dict[str, dict[str, float]] = {
    "weapon": {
        "dagger": 3.5, "quarterstaff": 4, "sword": 4.9, "spear": 5.1, "boat hook": 5,
        "pickaxe": 5.4, "axe": 6, "cleaver": 6.5, "halberd": 6.2, "grave spade": 6.1,
        "hot poker": 7, "thirsty sickle": 8, "rapier": 8.5, "bell hammer": 9.5,
        "sword of clamor": 7.5, "axe of hunger": 8, "spear of hurry": 8,
    },
    "launcher": {"sling": 2, "short bow": 4, "harp bow": 6, "crossbow": 7, "bow of spite": 5},
    "armor": {
        "dark cloak": 1.5, "leather jerkin": 2, "eelskin suit": 3.2, "forge apron": 3.5,
        "mail shirt": 4, "spiked coat": 4.2, "breastplate": 6.5, "cloak of moths": 4,
        "mail of patience": 4.5,
    },
    "shield": {"mirror shield": 1, "buckler": 2, "tower shield": 3, "gong": 2.5},
    "helm": {"lamp helmet": 1, "plague mask": 2, "kettle hat": 4, "helm of bats": 3},
    "boots": {"waders": 1, "felt slippers": 4, "dancing shoes": 3, "iron clogs": 2},
    "amulet": {
        "amulet of dread": 1, "amulet of panic": 2, "amulet of storms": 3, "amulet of mercy": 4,
    },
}  # fmt: skip
FOR_A_STABBER = {"dagger": 9, "dagger of dusk": 9.5, "dark cloak": 4.5, "cloak of moths": 7}
FRIENDS = {"pedlar", "tenor", "agnes", "verger", "ferryman", "chorister"}
BURSTERS = {"powder monkey", "puffball"}
CRUSHING = ("coffin lid", "gust", "rockfall", "toll")
"""The attacks that can be stepped from, and not braced against."""
AMMUNITION = {
    "short bow": "arrow",
    "bow of spite": "arrow",
    "harp bow": "arrow",
    "crossbow": "quarrel",
}
RINGS = {
    "ring of might": 6, "ring of regeneration": 5, "ring of haste": 4, "ring of aim": 3,
    "ring of stealth": 4, "ring of embers": 3, "ring of gambling": 2, "ring of composure": 1,
}  # fmt: skip
LASTING_GAINS = ("vigor", "strength", "memory", "sharpening", "hardening", "fletching")
BOOSTS = {"of stone": "shielded", "fury": "enraged", "speed": "hastened", "mending": "mending"}
RELICS = {"clapper": 2, "quern": 8, "nightcap": 3, "clod of grave dirt": 2, "handbell": 1}
"""How far each reaches."""
SLOW_TO_RECOVER = {"amulet of truce": 100, "spring heels": 30, **dict.fromkeys(RELICS, 12)}
"""The acts that a thing needs between uses, roughly."""
ESCAPES = ("teleportation", "terror", "lullaby", "truce", "heels")
RIDDANCES = ("onyx", "banishment", "sleep", "bead")
USED_UP = {
    "potion", "scroll", "wand", "bandage", "grenade", "onyx", "bead", "sapphire",
    "arrow", "quarrel", "pebble", "enchanting",
}  # fmt: skip
BRANCHES = ("taproom", "ice house", "archive")
UNLURED = {"bellows pump", "anvil", "icicle", "eel", "puffball", "cocoon"}
FROM_A_VAULT = "mail shirt, axe, spear, tower shield"
WORTH_OF_A_CHANCE = 0.7
PRIZES = {
    "enchanting": 3, "healing": 3, "vigor": 2.5, "strength": 2.5, "reprieve": 2.5, "potion": 2.2,
    "ring": 1.8, "wand": 1.2, "scroll": 0.8, "tool": 0.3, "gem": 0.3,
}  # fmt: skip
# Beside the others of its depth, from 0 to 3, by its name or its sound.
DANGERS = {
    "dropped sacks|golem|panting|hound|drain|troll|slither|worm": 4,
    "bowstring|smuggler|hooves|kelpy|sideways|crab|even tread|bearer|wick|snuffer": 3,
    "wet kiss|leech|boots|orc|comb in|banshee|silence|snor": 2,
    "claws on|cellar rat|snuffling|mole|three taps|knocker|squeaking|mice": 0.3,
    "ticking|beetle|in a bag|goblin|dry rattle|skeleton|spoons|robber|weeping|mourner": 0.8,
}
USUAL_DANGER = 1.5
DEADLY = 4


def danger_of(heard: str) -> float:
    found = (danger for words, danger in DANGERS.items() if re.search(words, heard))
    return next(found, USUAL_DANGER) + (DEADLY if "deadly" in heard else 0)


def is_a_lair(heard: str) -> bool:
    return heard.startswith(("the way on", "onward"))


def is_no_way(heard: str) -> bool:
    return is_a_lair(heard) or heard.endswith("side room")


@dataclass(frozen=True)
class Attack:
    most_steps: int
    least_steps: int = 1
    straight: bool = False
    turns_between_uses: int = 0


# Strongest first.
ATTACKS = {
    "grenade": Attack(6, least_steps=3),
    "scroll of thunder": Attack(4),
    "wand of thirst": Attack(6),
    "wand of lightning": Attack(8, straight=True),
    "wand of frost": Attack(8, straight=True),
    "wand of dawn": Attack(12, straight=True),
    "wand of fire": Attack(4, least_steps=2),
    "sapphire": Attack(2),
    "tuning fork": Attack(5, straight=True, turns_between_uses=5),
}
