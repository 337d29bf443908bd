// Each item and status of the base game does what its description says, measured in play.

#include <set>

#include "tests/support/gauges.hpp"

namespace earshot::test::promises {
namespace {

/// A thing that is worn or carried, and then perhaps used, changes these.
struct Lasting {
  std::string item;
  std::vector<Change> changes;
  std::string command;
};

int drawn_off(Yard& yard) {
  const Creature& mole = yard.put("mole", 8, 3);
  yard.hero().posture = Posture::hidden;
  const Point landing = yard.at(0, -3);
  yard.insist("throw pebble north");
  for (int turn = 0; turn < 20; ++turn) {
    if (mole.mood == Mood::searching && distance(mole.at, landing) <= 4) return 1;
    yard("wait");
  }
  return 0;
}

int frozen_after(Yard& yard, const std::string& answer) {
  const Creature& slugger = yard.engage("slugger", 1);
  yard.await_windup(slugger);
  yard(answer);
  return Yard::is(slugger, "stunned") && Yard::wounds_of(slugger) > 0 ? 1 : 0;
}

int sleepers_made(Yard& yard) {
  const Creature& near = yard.dummy(3);
  const Creature& far = yard.dummy(4, 1);
  const Creature& guardian = yard.engage("sexton", -2);
  yard("use nightcap");
  CHECK(far.mood != Mood::asleep);
  CHECK(guardian.mood != Mood::asleep);
  return near.mood == Mood::asleep ? 1 : 0;
}

int deputys_blows(Yard& yard) {
  yard.engage("brute", 1);
  const Creature& other = yard.engage("partner", 2);
  yard("use seal on brute");
  yard.insist("wait", 12);
  return Yard::wounds_of(other);
}

int frailty_of_target(Yard& yard) {
  const Creature& post = yard.put("post", 4);
  const int before = post.max_health;
  yard("throw potion");
  return Yard::is(post, "weakened") ? before - post.max_health : 0;
}

int monsters_hunting(Yard& yard) {
  yard("read");
  return static_cast<int>(
      std::ranges::count(yard.world().floor().monsters, Mood::hunting, &Creature::mood));
}

const std::vector<Lasting> lasting{
    {"pebble", {more(in_play(drawn_off))}},
    {"potion of wasting", {more(in_play(frailty_of_target))}},
    {"potion of wasting",
     {less(dealt),
      more(in_play([](Yard& yard) { return Yard().hero().max_health - yard.hero().max_health; }))},
     "drink"},
    {"scroll of summons", {more(in_play(monsters_hunting))}},
    {"scroll of curfew", {more(in_play(&Yard::time_lost))}, "read"},
    {"sack of grain", {more(noticed), more(taken)}},
    {"nightcap", {more(in_play(sleepers_made))}},
    {"parish seal", {more(in_play(deputys_blows))}},
    {"cold shoulder",
     {more(in_play([](Yard& yard) { return frozen_after(yard, "dodge"); })),
      more(in_play([](Yard& yard) { return frozen_after(yard, "interrupt"); }, 6))}},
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
    {"clod of grave dirt", with("runner", 2), "use clod", {"is stuck and weakened"}},
    {"quern", with("runner", 5), "use quern east", {"hits the runner", "thrown back"}},
    {"clapper", with("runner", 2), "use clapper", {"hits the runner", "is reeling"}},
    {"grenade", with("post", 5, 2), "throw grenade;look east", {"It bursts.", "hits 2 posts"}},
    {"potion of healing",
     ailing("weakened"),
     "drink",
     {"You regain 30 health.", "no longer weakened"}},
    {"potion of vigor", ailing("weakened"), "drink;health", {" of 105."}},
    {"potion of memory", empty, "drink", {"You reach level 3."}},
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
       yard.world().time_left = 50;
     },
     "status;read;status",
     {"is 50 turns behind", "falls back", "is 249 turns behind"}},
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
    {"enchanting stone",
     carrying("sword", carrying("leather jerkin")),
     "enchant jerkin;examine me;enchant sword",
     {"jerkin grows stronger", "1 to 8", "3 armor", "You have nothing to enchant with."}},
    {"enchanting stone",
     carrying("sword", carrying("leather jerkin")),
     "enchant sword;examine me",
     {"2 to 9", "2 armor"}},
    {"enchanting stone",
     carrying("wand of sleep", [](Yard& yard) { yard.hero().pack.back().charges = 0; }),
     "enchant wand;ammo",
     {"3 charges"}},
    {"petition",
     with("prioress"),
     "give petition to prioress;1",
     {"starts at nine", "You have won"}},
    {"sack of grain",
     with("drowned miller"),
     "give grain to miller;where miller",
     {"Work at last.", "You see no"}},
    {"coin", with("grocer"), "buy dart", {"You buy a dart"}},
};

}  // namespace

TEST_CASE("what is worn, carried or used changes play as its description says", "[promises]") {
  for (size_t row = 0; row < lasting.size(); ++row) {
    const Lasting& promise = lasting[row];
    const Kit kit = [&](Yard& yard) {
      yard.give(promise.item);
      if (!promise.command.empty()) yard.insist(promise.command);
      yard.prolong_statuses();
    };
    if (is_sampled(row)) check_changes(promise.item, kit, promise.changes);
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
  const auto base = base_with_map("floor { name = 'f', map = '@.' }");
  // Fixtures are tried with the gambles, and in the transcripts of the guardians and branches.
  for (const ItemKind& kind : base->items.all()) {
    INFO(kind.name);
    if (!kind.fixed && !is_runed(kind)) CHECK(tried.contains(kind.name));
  }
}

}  // namespace earshot::test::promises
