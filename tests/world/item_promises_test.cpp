// Each item and status of the base game does what its description says, measured in play.

#include <set>

#include "tests/support/yard.hpp"

namespace earshot::test {
namespace {

using Kit = std::function<void(Yard&)>;
/// Sets a scene, lets the kit be put to use in it, and measures what then happens.
using Gauge = std::function<int(const Kit&)>;

constexpr int rounds = 600;

/// The wounds of the hero, or of a monster, after a command is given again and again.
Gauge after_many(const std::string& monster, int east, const std::string& command, bool heros) {
  return [=](const Kit& kit) {
    Yard yard;
    const Creature& foe = yard.put(monster, east);
    yard("wait");
    kit(yard);
    const Creature& measured = heros ? yard.hero() : foe;
    const int before = measured.health;
    yard.times(rounds, command);
    return before - measured.health;
  };
}
const Gauge dealt = after_many("partner", 1, "attack partner", false);
const Gauge taken = after_many("brute", 1, "wait", true);
const Gauge thorns = after_many("brute", 1, "wait", false);
const Gauge chased = after_many("runner", 3, "wait", true);
const Gauge glared = after_many("archer", 4, "wait", true);

Gauge harm_by(const std::string& element) {
  return [=](const Kit& kit) {
    Yard yard;
    kit(yard);
    yard.give("rod of " + element);
    yard.hero().health = yard.hero().max_health = 99;
    yard("use rod of " + element);
    return Yard::wounds_of(yard.hero());
  };
}

Gauge catches(const std::string& status) {
  return [=](const Kit& kit) {
    Yard yard;
    kit(yard);
    yard.give("rod of " + status);
    return has(yard("use rod of " + status), "You are " + status) ? 1 : 0;
  };
}

/// At how many distances a question tells of a monster.
Gauge span_of(const std::string& monster, const std::string& question, const std::string& answer,
              bool dark = false) {
  return [=](const Kit& kit) {
    int told = 0;
    for (int east = 2; east < 20; ++east) {
      Yard yard;
      if (dark) yard.darken();
      kit(yard);
      yard.put(monster, east);
      told += has(yard(question), answer) ? 1 : 0;
    }
    return told;
  };
}
const Gauge sight = span_of("post", "where post", "The nearest");
const Gauge sight_in_the_dark = span_of("post", "where post", "The nearest", true);
const Gauge sight_of_ghosts = span_of("ghost", "where ghost", "The nearest");
const Gauge hearing = span_of("ghost", "listen", "a hum");

int senses_through_door(const Kit& kit) {
  Yard yard;
  kit(yard);
  yard.lay("closed door", 1);
  yard.put("post", 2);
  return has(yard("where post"), "The nearest") ? 1 : 0;
}

/// How often a sleeper wakes as the hero paces near it, on this ground.
Gauge wakings(const std::string& ground) {
  return [=](const Kit& kit) {
    Yard yard;
    kit(yard);
    for (const int south : {0, 1}) yard.lay(ground, 0, south);
    Creature& sleeper = yard.put("sleeper", 3);
    int woken = 0;
    for (int round = 0; round < rounds; ++round) {
      yard(round % 2 == 0 ? "step south" : "step north");
      woken += std::exchange(sleeper.mood, Mood::asleep) != Mood::asleep ? 1 : 0;
    }
    return woken;
  };
}
const Gauge noticed = wakings("ground");
const Gauge splashes = wakings("water");

int mending(const Kit& kit) {
  Yard yard;
  kit(yard);
  yard.hero().max_health = 100;
  yard.hero().health = 20;
  yard.times(20, "wait");
  return yard.hero().health;
}

int traps_found(const Kit& kit) {
  Yard yard;
  kit(yard);
  yard.lay("snare", 6);
  return has(yard.each({"wait", "look"}), "snare") ? 1 : 0;
}

int survives_lava(const Kit& kit) {
  Yard yard;
  yard.hero().health = yard.hero().max_health = 100;
  kit(yard);
  yard.lay("lava", 1);
  yard.each({"step east", "yes"});
  return yard.hero().alive() ? 1 : 0;
}

int steps_made(const Kit& kit) {
  Yard yard;
  kit(yard);
  const Point start = yard.hero().at;
  yard.times(12, "step east");
  return yard.hero().at.x - start.x;
}

struct Change {
  Gauge gauge;
  int sign;
};
Change more(Gauge gauge) { return {std::move(gauge), 1}; }
Change less(Gauge gauge) { return {std::move(gauge), -1}; }

/// A thing that is worn or carried, and then perhaps used, changes these.
struct Lasting {
  std::string item;
  std::vector<Change> changes;
  std::string command;
};

const std::vector<Lasting> lasting{
    {"amulet of whispers", {more(senses_through_door)}},
    {"amulet of feathers", {more(survives_lava), less(dealt)}},
    {"amulet of panic", {less(taken)}},
    {"amulet of truce", {less(taken)}, "use truce"},
    {"amulet of storms", {more(dealt)}},
    {"leather jerkin", {less(taken)}},
    {"dark cloak", {less(taken), less(noticed)}},
    {"mail shirt", {less(taken), more(noticed)}},
    {"breastplate", {less(taken), more(noticed), more(glared)}},
    {"forge apron", {less(taken), less(harm_by("fire")), less(catches("burning"))}},
    {"spiked coat", {less(taken), more(thorns)}},
    {"eelskin suit", {less(taken), less(harm_by("lightning")), less(splashes)}},
    {"felt slippers", {less(noticed)}},
    {"waders", {less(splashes)}},
    {"iron clogs", {more(dealt), more(noticed)}},
    {"dancing shoes", {less(taken), less(catches("stuck")), less(catches("slowed"))}},
    {"ruby", {more(dealt), more(harm_by("cold"))}},
    {"opal", {more(sight_of_ghosts)}},
    {"moonstone", {more(sight_in_the_dark)}},
    {"bloodstone", {less(catches("bleeding")), less(catches("weakened"))}},
    {"amber bead", {less(taken), less(dealt)}, "use amber at monster"},
    {"diamond", {more(sight_in_the_dark)}, "use diamond"},
    {"pearl", {less(catches("soaked")), more(mending)}},
    {"kettle hat", {less(hearing)}},
    {"lamp helmet", {more(sight_in_the_dark)}},
    {"plague mask", {less(harm_by("poison"))}},
    {"padded hood", {less(harm_by("sound")), less(catches("stunned")), less(hearing)}},
    {"blindfold", {more(senses_through_door)}},
    {"fishing net", {less(chased)}, "throw net"},
    {"potion of levitation", {more(survives_lava)}, "drink"},
    {"potion of telepathy", {more(senses_through_door)}, "drink"},
    {"potion of strength", {more(dealt)}, "drink"},
    {"potion of speed", {less(taken)}, "drink"},
    {"potion of invisibility", {less(glared)}, "drink"},
    {"potion of fury", {more(dealt), more(taken)}, "drink"},
    {"potion of stone", {less(taken)}, "drink"},
    {"potion of mending", {more(mending)}, "drink"},
    {"potion of fireproofing", {less(harm_by("fire"))}, "drink"},
    {"potion of clarity",
     {more(sight_in_the_dark), more(sight_of_ghosts), more(traps_found)},
     "drink"},
    {"potion of blindness", {less(sight)}, "drink"},
    {"potion of gin", {less(steps_made)}, "drink"},
    {"ring of regeneration", {more(mending)}},
    {"ring of stealth", {less(noticed)}},
    {"ring of aim", {more(dealt)}},
    {"ring of might", {more(dealt)}},
    {"ring of haste", {less(glared)}},
    {"ring of searching", {more(traps_found)}},
    {"ring of composure",
     {less(catches("confused")), less(catches("stunned")), less(catches("mute"))}},
    {"ring of embers", {more(thorns)}},
    {"ring of gambling", {more(dealt), more(taken)}},
    {"ring of warmth", {less(harm_by("cold")), more(harm_by("fire"))}},
    {"scroll of terror", {less(chased)}, "read"},
    {"scroll of lullaby", {less(taken)}, "read"},
    {"scroll of silence", {less(glared)}, "read"},
    {"scroll of mirrors", {less(glared)}, "read"},
    {"buckler", {less(taken)}},
    {"tower shield", {less(taken), less(dealt)}},
    {"mirror shield", {less(glared)}},
    {"gong", {less(taken)}},
    {"ear trumpet", {more(hearing)}},
    {"handbell", {less(taken)}, "use handbell"},
    {"candle", {more(sight_in_the_dark)}, "use candle"},
    {"tallow", {less(noticed)}, "use tallow"},
    {"chalk line", {more(dealt)}, "use chalk"},
    {"wand of frost", {less(taken)}, "zap"},
    {"wand of sleep", {less(taken)}, "zap"},
    {"wand of babble", {less(taken)}, "zap"},
    {"sword", {more(dealt)}},
    {"quarterstaff", {more(dealt), less(taken)}},
    {"hot poker", {more(dealt), more(sight_in_the_dark)}},
    {"rapier", {more(dealt), more(thorns)}},
};

/// After a scene is set, some commands are heard to do this.
struct Told {
  std::string item;
  Kit scene;
  std::string commands;
  Strings heard;
};

Kit with(const std::string& monster, int east = 1, int others = 0) {
  return [=](Yard& yard) {
    for (int made = 0; made <= others; ++made) yard.put(monster, east + made);
  };
}
Kit carrying(const std::string& item, const Kit& also = {}) {
  return [=](Yard& yard) {
    yard.give(item, item == "arrow" || item == "quarrel" || item == "dart" ? 40 : 1);
    if (also) also(yard);
  };
}
Kit ailing(const std::string& status) {
  return [=](Yard& yard) {
    yard.hero().max_health = 100;
    yard.hero().health = 40;
    yard.afflict(yard.hero(), status);
  };
}
void empty(Yard& /*yard*/) {}
std::string often(const std::string& command) { return join(Strings(40, command), ";"); }

const std::vector<Told> audible{
    {"amulet of dread", with("runner"), often("attack"), {"is afraid"}},
    {"amulet of mercy",
     [](Yard& yard) {
       yard.hero().health = yard.hero().max_health = 60;
       yard.put("brute", 1);
     },
     often("wait"),
     {"You regain 20 health.", "You are dead"}},
    {"spring heels", with("post"), "use heels;where post", {"blink away", "40 feet"}},
    {"onyx", with("brute"), "use onyx;where brute", {"is gone", "You see no brute."}},
    {"sapphire", with("post", 2), "use sapphire;look below", {"hits the post", "water"}},
    {"short bow", carrying("arrow", with("post", 5)), "shoot;ammo", {"hits the post", "39 arrows"}},
    {"sling", with("post", 5), "shoot;shoot", {"hits the post"}},
    {"crossbow", carrying("quarrel", with("orc", 5)), "shoot", {"thrown back"}},
    {"harp bow", carrying("arrow", with("post", 5)), often("shoot"), {"is confused"}},
    {"blowpipe", carrying("dart", with("post", 5)), "shoot", {"poisoned"}},
    {"arrow", carrying("short bow", with("post", 5)), "shoot", {"The arrow hits"}},
    {"quarrel",
     carrying("crossbow", carrying("quarrel", with("post", 5))),
     often("shoot"),
     {"is cracked"}},
    {"dart", carrying("dart", with("post", 5)), often("throw dart"), {"is weakened"}},
    {"harpoon", with("troll", 6), "throw harpoon", {"hits the troll", "dragged in"}},
    {"brick",
     [](Yard& yard) {
       yard.give("brick", 20);
       yard.put("post", 4);
     },
     often("throw brick"),
     {"is stunned"}},
    {"smoke bomb", with("post", 6), "use bomb;where post", {"You see no post."}},
    {"smoke bomb",
     with("post", 6),
     "throw bomb;wait;where post",
     {"It bursts.", "You see no post."}},
    {"grenade", with("post", 5, 2), "throw grenade;look east", {"It bursts.", "hits 2 posts"}},
    {"potion of healing",
     ailing("weakened"),
     "drink",
     {"You regain 30 health.", "no longer weakened"}},
    {"potion of vigor", ailing("weakened"), "drink;health", {" of 105."}},
    {"potion of memory", empty, "drink", {"You reach level 2."}},
    {"potion of flame", with("post", 5), "throw potion", {"The post is burning."}},
    {"potion of winter", with("post", 5), "throw potion", {"The post is slowed."}},
    {"potion of fumes", with("post", 5), "throw potion", {"The post is poisoned."}},
    {"scroll of identify",
     empty,
     "spawn potion of stone;take all;read identify",
     {"is a potion of stone"}},
    {"scroll of magic mapping", empty, "read;go stairs", {"You reach the stairs down."}},
    {"scroll of teleportation", with("post"), "read", {"flung far away"}},
    {"scroll of sharpening", carrying("sword"), "read;examine me", {"2 to 9"}},
    {"scroll of hardening", carrying("leather jerkin"), "read;examine me", {"3 armor"}},
    {"scroll of fletching", carrying("short bow"), "read;examine bow", {"8 arrows", "2 to 9"}},
    {"scroll of recharging",
     carrying("wand of sleep", [](Yard& yard) { yard.hero().pack.back().charges = 0; }),
     "read;ammo",
     {"3 charges"}},
    {"scroll of treasure",
     [](Yard& yard) {
       yard.world().floor().things.push_back({99, &yard.content->items.named("ruby"), yard.at(22)});
     },
     "read;find ruby",
     {"A ruby, in "}},
    {"scroll of secrets", [](Yard& yard) { yard.lay("snare", 9); }, "read", {"a snare"}},
    {"scroll of thunder", with("runner", 2), "read", {"hits the runner", "thrown back"}},
    {"scroll of reprieve",
     [](Yard& yard) {
       yard("jump 1");
       yard.world().floor().turns_spent = 850;
     },
     "status;read;status",
     {"begins in 50", "set back. Health 100000 of 100000. end"}},
    {"scroll of heckling", with("sleeper", 11), "read", {"sleeper notices"}},
    {"tuning fork",
     with("post", 4, 2),
     "use fork east;use fork east",
     {"hits 2 posts", "ready in"}},
    {"bandage", ailing("bleeding"), "use bandage", {"You regain 12 health.", "no longer bleeding"}},
    {"tinderbox", with("post"), "use tinderbox east", {"The post is burning."}},
    {"incense burner", ailing("weakened"), "use burner", {"You regain 4 health."}},
    {"oil can",
     carrying("tinderbox", with("post")),
     "use oil east;use tinderbox east",
     {"is oiled", "is burning"}},
    {"cowbell", with("post", 3), "throw cowbell;" + often("wait"), {"You hear jingling"}},
    {"bell tongue", empty, "drop tongue;take tongue", {"You have won"}},
    {"wand of lightning",
     with("post", 4, 1),
     "zap east;zap west",
     {"hits 2 posts", "would bounce back"}},
    {"wand of fire", with("post", 4, 1), "zap east", {"hits the post", "is burning"}},
    {"wand of gales", with("runner", 2), "zap east", {"thrown back"}},
    {"wand of tunneling",
     [](Yard& yard) { yard.lay("rock", 3); },
     "zap east;3e",
     {"The rock gives way. You step east. You step east. You step east."}},
    {"wand of exchange", with("post", 5), "zap;where post", {"50 feet to the west"}},
    {"wand of changing", with("post", 5), "zap;where post", {"changes shape", "You see no post."}},
    {"wand of banishment", with("post", 2), "zap;where post", {"You see no post."}},
    {"wand of thirst",
     [](Yard& yard) {
       ailing("weakened")(yard);
       yard.put("post", 3);
     },
     "zap",
     {"hits the post", "You regain"}},
    {"wand of rain", with("post", 5), "zap;look east", {"is soaked", "water"}},
    {"wand of dawn", with("post", 5), "zap east", {"hits the post", "is blind"}},
    {"dagger", with("sleeper"), "attack;throw dagger", {"unaware", "You throw a dagger."}},
    {"spear", with("post", 1, 1), "attack", {"You hit 2 posts"}},
    {"axe",
     [](Yard& yard) {
       yard.put("post", 1);
       yard.put("post", -1);
     },
     "attack",
     {"You hit 2 posts"}},
    {"halberd", with("post", 2), "attack;where post", {"You hit the post", "20 feet"}},
    {"sledge", with("troll"), "attack;turn", {"thrown back", "It is turn 3."}},
    {"cleaver", with("post"), "attack", {"is bleeding"}},
    {"hot poker", with("post"), often("attack"), {"is burning"}},
    {"boat hook", with("troll", 4), "use hook;where troll", {"dragged in", "10 feet"}},
    {"thirsty sickle",
     [](Yard& yard) {
       ailing("deaf")(yard);
       yard.put("post", 1);
     },
     "attack",
     {"You regain"}},
    {"pickaxe",
     [](Yard& yard) { yard.lay("rock", 1); },
     "use pickaxe east",
     {"The rock gives way."}},
    {"grave spade", with("post"), often("attack"), {"is stuck"}},
    {"bell hammer",
     [](Yard& yard) {
       yard.put("post", 1);
       yard.put("sleeper", 9);
     },
     "attack post",
     {"sleeper wakes"}},
    {"iron key", [](Yard& yard) { yard.lay("locked door", 1); }, "step east", {"You unlock"}},
    {"coin", with("grocer"), "buy dart", {"You buy a dart"}},
};

/// The sanitizers are too slow for every row.
bool is_sampled(size_t row) {
  return row % static_cast<size_t>(100 / std::min(100, seeds(100))) == 0;
}

}  // namespace

TEST_CASE("what is worn, carried or used changes play as its description says", "[promises]") {
  for (size_t row = 0; row < lasting.size(); ++row) {
    const Lasting& promise = lasting[row];
    const Kit kit = [&](Yard& yard) {
      yard.give(promise.item);
      if (!promise.command.empty()) yard(promise.command);
      yard.prolong_statuses();
    };
    for (size_t index = 0; index < promise.changes.size() && is_sampled(row); ++index) {
      const auto& [gauge, sign] = promise.changes[index];
      const int with_it = gauge(kit);
      const int without = gauge(empty);
      INFO(promise.item << ", change " << index + 1 << ": " << with_it << " against " << without);
      // Chance alone moves a long fight by a few percent.
      CHECK(sign * (with_it - without) * 25 > without);
    }
  }
}

TEST_CASE("what is used or thrown is heard to do as its description says", "[promises]") {
  for (const Told& promise : audible) {
    Yard yard;
    yard.give(promise.item);
    promise.scene(yard);
    const std::string replies = yard.each(split(promise.commands, ';')) + "end";
    INFO(promise.item);
    for (const std::string& part : promise.heard) CHECK_HAS(replies, part);
  }
}

TEST_CASE("no item of the base game goes untried", "[promises]") {
  std::set<std::string> tried;
  for (const Lasting& promise : lasting) tried.insert(promise.item);
  for (const Told& promise : audible) tried.insert(promise.item);
  for (const std::string& name : base_with_map("floor { name = 'f', map = '@.' }")->items.names()) {
    INFO(name);
    CHECK(tried.contains(name));
  }
}

}  // namespace earshot::test
