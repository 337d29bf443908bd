// Each monster of the base game plays the trick that `examine` tells of. The answers to the
// tricks are in monster_answers_test.cpp.

#include "tests/support/yard.hpp"

namespace earshot::test {
namespace {

/// Plays a meeting with one kind of monster, and returns all that was heard.
using Meeting = std::function<std::string(Yard&, const std::string& monster)>;

Creature& rouse(Yard& yard, const std::string& monster, int east, int south = 0) {
  Creature& roused = yard.put(monster, east, south);
  if (roused.mood == Mood::asleep) roused.mood = Mood::idle;
  return roused;
}

/// The hero has gear to lose, and lets the monster do its worst from so many steps off.
Meeting stand(int east, int company = 0) {
  return [=](Yard& yard, const std::string& monster) {
    for (const char* item : {"leather jerkin", "opal"}) yard.give(item);
    if (monster == "eel") yard.lay("water", east);
    for (int made = 0; made <= company; ++made) rouse(yard, monster, east, made);
    return yard.insist("wait", 80);
  };
}

std::string brawl(Yard& yard, const std::string& monster) {
  yard.give("sword");
  rouse(yard, monster, 1);
  yard.put("sleeper", -3, 3).mood = Mood::asleep;
  return yard.insist("attack " + monster, 120);
}

/// Says whether it got to a hero who waits in the corridor, or behind the closed door.
Meeting hide(int east) {
  return [=](Yard& yard, const std::string& monster) {
    Creature& hunter = rouse(yard, monster, 12);
    yard.hero().at = yard.at(east);
    for (int turn = 0; turn < 60; ++turn) {
      hunter.mood = Mood::hunting;
      hunter.target = hero_id;
      hunter.patience = 9;
      yard("wait");
      if (distance(hunter.at, yard.hero().at) <= 1) return std::string("It came.");
    }
    return std::string("It stayed away.");
  };
}
const Meeting corridor = hide(18);
const Meeting shut_door = hide(22);

std::string track(Yard& yard, const std::string& monster) {
  yard.put(monster, 22, 2);
  return yard.insist("wait", 60);
}

Meeting next_to(const std::string& other, bool wounded) {
  return [=](Yard& yard, const std::string& monster) {
    yard.put(other, 6, 1).health -= wounded ? 50 : 0;
    rouse(yard, monster, 6);
    return yard.insist("wait", 12);
  };
}

std::string approach(Yard& yard, const std::string& monster) {
  yard.put(monster, 6);
  const std::string afar = yard("scan");
  const std::string closing = yard.insist("step east", 5);
  return afar + closing + yard.insist("wait", 6);
}

std::string talk(Yard& yard, const std::string& monster) {
  yard.hero().health -= 500;
  yard.put(monster, 1);
  return yard.each({"talk", "wait", "wait"});
}

/// The hero has a thing, and gives these commands to a monster that has noticed.
Meeting face(int east, const std::string& item, const Strings& commands) {
  return [=](Yard& yard, const std::string& monster) {
    yard.give(item);
    yard.engage(monster, east);
    std::string heard;
    for (const std::string& command : commands) heard += yard.insist(command);
    return heard;
  };
}

std::string badly_hurt(Yard& yard, const std::string& monster) {
  Creature& hurt = yard.engage(monster, 1);
  hurt.health = hurt.max_health / 2;
  return yard.insist("wait", 20);
}

std::string take_along(Yard& yard, const std::string& monster) {
  yard.put(monster, 1).orders = Orders::follow;
  yard.engage("partner", 2);
  yard.engage("partner", 2, 1);
  return yard.insist("wait", 12);
}

/// Tells what is heard through the closed door.
std::string eavesdrop(Yard& yard, const std::string& monster) {
  yard.hero().at = yard.at(18);
  yard.afflict(rouse(yard, monster, 4), "stunned");
  return yard("listen");
}

struct Trick {
  std::string monster;
  Meeting meeting;
  Strings heard;
  std::string unheard = "Something went wrong";
};

const std::vector<Trick> tricks{
    {"cellar rat", stand(2, 3), {"cellar rats bite you"}},
    {"bat", shut_door, {"stayed away"}},
    {"orc", shut_door, {"It came."}},
    {"goblin", stand(5), {"with its pebble"}},
    {"mole",
     [](Yard& yard, const std::string& monster) {
       rouse(yard, monster, 9);
       return yard.insist("wait", 4);
     },
     {},
     "notices"},
    {"puffball", brawl, {"You are confused."}},
    {"deathwatch beetle", next_to("sleeper", false), {"death knock", "sleeper "}},
    {"skeleton",
     [](Yard& yard, const std::string& monster) {
       yard.put("sleeper", 11, 1);
       yard.afflict(yard.put(monster, 11), "burning");
       return yard.insist("wait", 12);
     },
     {"kills the skeleton. The sleeper wakes at the noise"}},
    {"grave robber", stand(2), {"steals an opal"}},
    {"spider", stand(3), {"above you", "You are stuck."}},
    {"black dog", next_to("sleeper", false), {"raises the alarm", "sleeper "}},
    {"black dog", shut_door, {"stayed away"}},
    {"corpse candle", stand(3), {"You are burning."}},
    {"ghoul", approach, {"You see no monsters.", "springs from hiding"}},
    {"ghoul", stand(2), {"You are weakened."}},
    {"coffin bearer", stand(2), {"readies its coffin lid", "with its coffin lid"}},
    {"church mouse", corridor, {"stayed away"}},
    {"verger", talk, {"Listen before"}, "prods"},
    {"bailiff", track, {"clubs you"}},
    {"sexton", brawl, {"readies his spade", "skeleton"}},
    {"giant toad", brawl, {"swallows you", "You are free."}},
    {"eel", stand(2), {"readies its shock", "with its shock"}, "bites"},
    {"leech", brawl, {"leech regains"}},
    {"slime", brawl, {"splits in two"}},
    {"crab", stand(2), {"You are stuck."}},
    {"crab", corridor, {"stayed away"}},
    {"heron", stand(2), {"readies its beak", "with its beak"}},
    {"rust snail", stand(2), {"jerkin is corroded"}},
    {"rust snail", brawl, {"sword is corroded"}},
    {"smuggler", stand(5), {"with her arrow", "You are poisoned."}},
    {"kelpy", stand(4), {"You are dragged in.", "You are soaked."}},
    {"kelpy", corridor, {"stayed away"}},
    {"nixie", stand(4), {"readies her song", "You are confused."}},
    {"wisp", stand(2), {"You blink away."}},
    {"troll",
     [](Yard& yard, const std::string& monster) {
       Creature& troll = yard.put(monster, 11);
       troll.health = 4;
       yard.afflict(troll, "stuck");
       yard.look_around();
       return yard.each(
           {"examine troll", "wait 30", "wait 30", "wait 30", "wait 30", "examine troll"});
     },
     {"nearly dead", "unhurt"}},
    {"bog hag", next_to("post", true), {"The post regains", "stinkpot"}},
    {"bog hag", next_to("post", false), {"stinkpot"}, "healing brew"},
    {"newt", corridor, {"stayed away"}},
    {"ferryman", talk, {"You now have"}},
    {"dredger", stand(9), {"readies its hook", "You are dragged in."}},
    {"drowned miller", stand(4), {"with his millstone", "You are soaked."}},
    {"salamander", stand(2), {"readies its flame", "You are burning."}},
    {"bellows pump", stand(2), {"with its gust", "You are thrown back."}},
    {"clay golem", stand(2), {"slams you"}},
    {"knocker", stand(5), {"readies its rockfall", "with its rockfall"}},
    {"powder monkey", brawl, {"You are thrown back."}},
    {"imp", brawl, {"blinks away", "You are cracked."}},
    {"brass sentry", stand(4), {"readies its spark", "with its spark"}},
    {"overseer", next_to("post", false), {"hastened"}},
    {"slag hound", shut_door, {"stayed away"}},
    {"anvil", stand(2), {"You are dragged in.", "crushes you"}},
    {"stoker", badly_hurt, {"is enraged"}},
    {"boiler", stand(4), {"readies its steam jet", "with its steam jet"}},
    {"boiler",
     [](Yard& yard, const std::string& monster) {
       yard.give("pin");
       yard.put(monster, 4).health = 1;
       return yard("use pin east");
     },
     {"Steam "}},
    {"kobold", stand(5), {"You are oiled."}},
    {"kobold", corridor, {"stayed away"}},
    {"cricket", stand(2), {"raises the alarm"}},
    {"timekeeper", track, {"You are slowed."}},
    {"founder", stand(5), {"readies his toll", "readies his molten bronze"}},
    {"white owl", stand(3), {"rakes you", "white owl is 20 feet"}},
    {"shade",
     [](Yard& yard, const std::string& monster) {
       yard.put(monster, 4);
       const std::string afar = yard.each({"scan", "listen"});
       return afar + yard.insist("wait", 9);
     },
     {"You see no monsters.", "a sigh", "chills you"}},
    {"mourner", stand(4), {"You are weakened."}},
    {"monk", stand(2), {"changes places with you"}},
    {"banshee", stand(2), {"readies her scream", "You are deaf."}},
    {"echo", brawl, {"splits in two"}},
    {"basilisk", stand(4), {"readies its gaze", "You are stunned."}},
    {"snuffer", stand(2), {"The light goes out.", "You are blind."}},
    {"vampire", badly_hurt, {"regains", "is invisible"}},
    {"vampire", eavesdrop, {"something turning over"}, "a lid sliding"},
    {"echo", eavesdrop, {"one held note"}, "footsteps"},
    {"listener", stand(2), {"rends you"}},
    {"strangler", stand(2), {"above you", "You are mute."}},
    {"pale worm", stand(2), {"readies its gulp", "swallows you"}},
    {"cocoon", stand(3), {"changes shape", "gray moth"}},
    {"gray moth", stand(2), {"You are mute"}},
    {"novice", corridor, {"stayed away"}},
    {"chorister", talk, {"You regain 200 health."}},
    {"usher", track, {"readies its escort", "You are flung far away."}},
    {"prioress", brawl, {"readies her rebuke", "novice"}},
    {"roof prop",
     [](Yard& yard, const std::string& monster) {
       yard.put(monster, -1);
       yard.await_windup(yard.engage("drowned miller", 4));
       return yard.each({"step north", "wait"});
     },
     {"the roof comes down on the miller"}},
    {"mastiff", take_along, {"bites the partner"}, "bites you"},
    {"bell ringer", take_along, {"clouts 2 partners"}, "clouts you"},
    {"pedlar", talk, {"One purchase"}, "coshes"},
    {"regular",
     [](Yard& yard, const std::string& monster) {
       yard.put("partner", 6, 1);
       return face(5, "pin", {"use pin at regular"})(yard, monster);
     },
     {"turns on the partner"}},
    {"potboy", stand(2), {"turns nearer"}},
    {"potboy", shut_door, {"stayed away"}},
    {"landlady", stand(1), {"wallops you"}},
    {"landlady",
     [](Yard& yard, const std::string& monster) {
       yard.afflict(yard.hero(), "tipsy");
       return stand(1)(yard, monster);
     },
     {"Time passes."},
     "wallops"},
    {"icicle", stand(3), {"with its splinter"}},
    {"icicle", face(4, "pebble", {"throw pebble north"}), {"Ice shatters."}},
    {"skater", face(4, "pin", {"use pin at skater", "examine skater"}), {"reeling"}},
    {"snowman",
     face(1, "pin", {"talk to snowman", "examine snowman"}),
     {"raises his hat", "reeling"}},
    {"bookworm",
     face(1, "scroll of identify", {"give scroll to bookworm", "scan"}),
     {"digest the argument", "You see no monsters."}},
    {"clerk", stand(1), {"raps you", "is dreaming"}},
    {"registrar", face(4, "pin", {"use pin at registrar"}), {"fine"}},
};

}  // namespace

TEST_CASE("each monster plays its trick", "[promises]") {
  for (const Trick& trick : tricks) {
    Yard yard;
    const std::string heard = trick.meeting(yard, trick.monster);
    INFO(trick.monster << ": " << heard.substr(0, 600));
    for (const std::string& part : trick.heard) {
      INFO(part);
      CHECK(heard.find(part) != std::string::npos);
    }
    CHECK(heard.find(trick.unheard) == std::string::npos);
  }
}

TEST_CASE("no monster of the base game goes untried", "[promises]") {
  for (const std::string& name :
       base_with_map("floor { name = 'f', map = '@.' }")->monsters.names()) {
    INFO(name);
    CHECK(std::ranges::count(tricks, name, &Trick::monster) > 0);
  }
}

TEST_CASE("a monster that is said to be weak to an element takes double harm from it",
          "[promises]") {
  const std::vector<std::pair<std::string, std::string>> weaknesses{
      {"slime", "wand of fire"},     {"newt", "wand of lightning"},
      {"troll", "wand of fire"},     {"drowned miller", "wand of lightning"},
      {"clay golem", "tuning fork"}, {"founder", "wand of frost"},
      {"shade", "wand of dawn"},     {"vampire", "wand of dawn"},
      {"gray moth", "wand of fire"}, {"prioress", "tuning fork"}};
  const auto harm_to = [](const std::string& monster, const std::string& item) {
    Yard yard;
    yard.give(item);
    Creature& target = yard.put(monster, 4);
    target.health = target.max_health = 1000;
    yard.afflict(target, "stunned");
    yard("use " + item + " east");
    return Yard::wounds_of(target);
  };
  for (const auto& [monster, item] : weaknesses) {
    INFO(monster);
    CHECK(harm_to(monster, item) * 2 > harm_to("post", item) * 3);
  }
}

}  // namespace earshot::test
