#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

const std::string range = ".........\n@..m.....\n.........";

/// The hero has a rod that delivers the effects, and faces a beast that never acts.
Play with_rod(const std::string& shape, const std::string& effects, const std::string& more = "",
              const std::string& map = range, const std::string& carries = "",
              const std::string& legend = "") {
  Play play("item { name = 'rod', use = { shape = '" + shape +
            "', name = 'ray', range = 8, effects = { " + effects + " } } } " + more +
            arena(map, "behavior = 'peaceful'", "'rod', " + carries, legend));
  play.is_reckless = true;
  return play;
}

/// A beast within reach, whose blow has the effect.
Play struck_by(const std::string& effect) {
  return Play("item { name = 'ruby' }" +
              arena("......\n..@m..\n......", "hit_effects = " + effect, "'ruby'"));
}

Play wielding(const std::string& qualities, const std::string& map,
              const std::string& beast = "behavior = 'still'") {
  return Play("item { name = 'tool', slot = 'weapon', damage = 5, " + qualities + " }" +
              arena(map, beast, "'tool'"));
}

}  // namespace

TEST_CASE("damage heeds resistance and weakness, drain heals, and heal heals", "[rules]") {
  const std::string fire = "{ 'damage', amount = 7, element = 'fire' }";
  CHECK_HAS(with_rod("beam", fire)("use rod east"), "The ray hits the beast for 7.");
  const std::string kinds =
      "monster { name = 'imp', resists = 'fire' } monster { name = 'moth', health = 50, weak_to = "
      "'fire' }";
  CHECK_HAS(with_rod("beam", fire, kinds, "@.io", "", "i = 'imp', o = 'moth'")("use rod east"),
            "The imp is unaffected. The ray hits the moth for 14.");
  for (const char* effect : {"{ 'drain', amount = 7 }", "{ 'heal', amount = 7, self = true }"}) {
    Play play = with_rod("beam", effect);
    play.hero().health = 50;
    CHECK_HAS(play("use rod east"), "You regain 7 health.");
  }
}

TEST_CASE("a status lasts its turns, and cure ends it", "[rules]") {
  Play play = with_rod("self", "{ 'status', name = 'burning', amount = 3 }",
                       "item { name = 'balm', use = { effects = 'cure' } }", range, "'balm'");
  CHECK_HAS(play("use rod"), "You are burning.");
  CHECK(play("status") == "Health 99 of 100. You are burning for 2 turns.");
  Play cured = play.reloaded();
  CHECK_HAS(play.times(3, "wait"), "You are no longer burning.");
  CHECK(play.hero().health == 97);
  cured("use balm");
  CHECK(cured("status") == "Health 99 of 100.");
}

TEST_CASE("vigor, strength, experience and give make the hero stronger", "[rules]") {
  Play play = with_rod("self",
                       "{ 'vigor', amount = 4 }, { 'strength', amount = 2 }, { 'experience', "
                       "amount = 100 }, { 'give', name = 'iron key', amount = 2 }");
  CHECK_HAS(play("use rod"), "You reach level 2. You now have 2 iron keys. Health 109 of 109.");
  CHECK_HAS(play("examine me"), "3 to 5 damage");
}

TEST_CASE("teleport, blink, push, pull and swap move their targets", "[rules]") {
  const auto gap_after = [](const std::string& effect, const std::string& map = range) {
    Play play = with_rod("bolt", effect, "", map);
    play("use rod east");
    return play.gap();
  };
  CHECK(gap_after("'teleport'", "@..m" + std::string(30, '.')) > 15);
  CHECK(gap_after("{ 'blink', amount = 3 }") == 6);
  CHECK(gap_after("{ 'push', amount = 2 }") == 5);
  CHECK(gap_after("{ 'pull', amount = 9 }") == 1);
  Play play = with_rod("bolt", "'swap'");
  play("use rod east");
  CHECK(play("where beast") == "The nearest beast is 30 feet to the west.");
}

TEST_CASE("a monster can be pushed into lava, but the hero cannot", "[rules]") {
  CHECK_HAS(with_rod("bolt", "'push'", "", "@.mL", "", "L = 'lava'")("use rod east"),
            "The lava kills the beast.");
  Play play(arena("L@m", "hit_effects = 'push'", "", "L = 'lava'"));
  play.times(5, "wait");
  CHECK(play.hero().alive());
}

TEST_CASE("the swallowed hero hears what is around, and can fight out", "[rules]") {
  Play play = struck_by("{ 'swallow', amount = 1 }");
  CHECK_HAS(play.times(3, "wait"), "The beast swallows you.");
  CHECK(play("look") == "You have been swallowed. Around you, you see a beast.");
  CHECK(play("step west") == "You are swallowed. Fight to get out.");
  CHECK_HAS(play.times(10, "attack"), "You are free.");
}

TEST_CASE("a thief takes a thing, and drops it on dying", "[rules]") {
  Play play = struck_by("'steal'");
  CHECK_HAS(play.times(3, "wait"), "The beast steals a ruby.");
  CHECK(play("i") == "You carry nothing.");
  play.monster().health = 1;
  CHECK_HAS(play.times(5, "fight"), "The beast drops a ruby.");
}

TEST_CASE("summon, split, transform and vanish change who is there", "[rules]") {
  const auto after = [](const std::string& effect) {
    Play play =
        with_rod("bolt", effect, "monster { name = 'newt', health = 3, behavior = 'still' }");
    play("use rod east");
    Strings names;
    for (const Creature& monster : play.world().floor().monsters)
      names.push_back(monster.kind->name + std::to_string(monster.health));
    return join(names, " ");
  };
  CHECK(after("{ 'summon', name = 'newt', amount = 2 }") == "beast30 newt3 newt3");
  CHECK(after("'split'") == "beast15 beast15");
  CHECK(after("{ 'transform', name = 'newt' }") == "newt3");
  CHECK(after("'vanish'").empty());
}

TEST_CASE("noise travels through a door, both ways", "[rules]") {
  Play play("item { name = 'gong', use = { effects = { 'noise', amount = 12 } } }" +
            arena("...#...\n@..+..m\n...#...", "sound = 'a wheezing'", "'gong'"));
  CHECK(play("listen") == "Behind door A, a wheezing.");
  play.monster().mood = Mood::asleep;
  CHECK(play("listen") == "Behind door A, snoring.");
  play.monster().mood = Mood::idle;
  CHECK_HAS(play.each({"use gong", "wait 4"}), "The beast opens door A.");
}

TEST_CASE("a cloud spreads and thins, and fire runs through straw", "[rules]") {
  const std::string clouds =
      "cloud { name = 'gas', article = '', lasts = 3, effects = 'damage' } cloud { name = 'fire', "
      "article = '', fiery = true }";
  Play gas = with_rod("bolt", "{ 'cloud', name = 'gas', amount = 1 }", clouds);
  CHECK_HAS(gas("use rod east"), "Gas rises 30 feet to the east.");
  CHECK(gas.world().floor().clouds.size() == 5);
  gas.times(4, "wait");
  CHECK(gas.world().floor().clouds.empty());
  Play fire =
      with_rod("bolt", "{ 'cloud', name = 'fire' }", clouds, "@.m,,,,.", "", "[','] = 'straw'");
  fire("use rod east");
  fire("wait 4");
  CHECK(fire("find straw") == "You have seen no straw.");
}

TEST_CASE("terrain, dig, light and darken change the floor", "[rules]") {
  Play flood = with_rod("beam", "{ 'terrain', name = 'water' }");
  flood("use rod east");
  CHECK(flood("look east") == "To the east, you see water and a beast.");
  Play dig = with_rod("beam", "{ 'dig', amount = 3 }", "", "@###m");
  CHECK_HAS(dig("use rod east"), "A beast appears 40 feet due east");
  Play night = with_rod("self", "'darken'", "item { name = 'lamp', use = { effects = 'light' } }",
                        range, "'lamp'");
  night("use rod");
  CHECK_HAS(night("where beast"), "You see no beast.");
  CHECK_HAS(night("use lamp"), "A beast appears");
}

TEST_CASE("map, detect and search reveal, and go accepts what they show", "[rules]") {
  Play play = with_rod("self", "'search', 'map', 'detect'", "", "..###..\n@.S.+.k\n..###..", "",
                       "S = 'secret door', k = 'iron key'");
  CHECK(play("go room 2") == "You know of no room 2 there.");
  CHECK_HAS(
      play("use rod"),
      "You find a secret door 20 feet to the east. The map reveals room 2. You sense 1 new thing");
  CHECK_HAS(play("go room 2"), "You enter room 2.");
}

TEST_CASE("identify, enchant, corrode and recharge work on what is carried", "[rules]") {
  const std::string kit =
      "item { name = 'axe', slot = 'weapon' } item { name = 'wand', charges = 1 } item { name = "
      "'opal', class = 'gem', unidentified = true }";
  const auto pack_after = [&](const std::string& effect) {
    Play play = with_rod("self", effect, kit, "@o", "'axe', 'wand'", "o = 'opal'");
    play("take gem");
    play("use rod");
    return play("i");
  };
  CHECK_HAS(pack_after("'noise'"),
            "You are wielding an axe. You carry an unknown gem, a rod and a wand with 1 charge.");
  CHECK_HAS(pack_after("'identify'"), "an opal");
  CHECK_HAS(pack_after("{ 'enchant', name = 'weapon', amount = 2 }"), "a plus 2 axe");
  CHECK_HAS(pack_after("{ 'corrode', name = 'weapon' }"), "a minus 1 axe");
  CHECK_HAS(pack_after("{ 'recharge', amount = 2 }"), "3 charges");
}

TEST_CASE("fall, say and win", "[rules]") {
  CHECK_HAS(with_rod("self", "'fall'")("use rod"), "You fall. You reach floor 2.");
  CHECK_HAS(with_rod("self", "{ 'say', text = 'Hello.' }")("use rod"), "Hello.");
  CHECK_HAS(with_rod("self", "{ 'win', text = 'The end.' }")("use rod"), "The end. You have won");
}

TEST_CASE("each shape strikes its own cells", "[rules]") {
  const auto struck = [](const std::string& shape) {
    Play play = with_rod(shape, "'damage'", "", "...m....\nm@m.m...\n...m....");
    play("use rod east");
    play("yes");
    return std::ranges::count_if(play.world().floor().monsters,
                                 [](const Creature& monster) { return monster.health < 30; });
  };
  for (const auto& [shape, count] : std::map<std::string, int>{{"self", 0},
                                                               {"touch", 1},
                                                               {"bolt", 1},
                                                               {"beam", 2},
                                                               {"ray", 2},
                                                               {"cone", 4},
                                                               {"burst", 5},
                                                               {"blast", 3}}) {
    INFO(shape);
    CHECK(struck(shape) == count);
  }
}

TEST_CASE("weapons differ in how they are used", "[rules]") {
  CHECK(wielding("traits = 'sweeping'", "m@m")("attack") == "You hit 2 beasts for 10.");
  CHECK(wielding("traits = 'piercing'", "@mm")("attack") == "You hit 2 beasts for 10.");
  CHECK_HAS(wielding("", "@m", "behavior = 'sleeps'")("attack"), "unaware, for 10.");
  CHECK_HAS(wielding("traits = 'backstab'", "@m", "behavior = 'sleeps'")("attack"),
            "unaware, for 20.");
  for (const auto& [trait, turn] :
       {std::pair{"", 3}, {"traits = 'reaching'", 2}, {"traits = 'slow'", 4}}) {
    Play play = wielding(trait, "@.m");
    play("attack");
    CHECK(play.world().turn == turn);
  }
}

TEST_CASE("things are thrown and shot, and can be picked up again", "[rules]") {
  Play play(
      "item { name = 'dart', thrown = 4 } item { name = 'arrow' } item { name = 'bow', slot = "
      "'launcher', damage = 6, ammo = 'arrow' }" +
      arena(range, "behavior = 'still'", "'dart', 'bow', 'arrow'"));
  CHECK(play("throw dart at beast") == "You throw a dart. The dart hits the beast for 4.");
  CHECK(play("shoot") == "The arrow hits the beast for 6.");
  CHECK(play("shoot") == "You have no arrows.");
  CHECK(play("look east") == "To the east, you see a beast, an arrow and a dart.");
}

TEST_CASE("blindness, telepathy and invisibility decide what is in look", "[rules]") {
  CHECK_HAS(wielding("traits = 'blind'", "@m.m")("look"), "To the east, you sense a beast.");
  CHECK_HAS(wielding("traits = 'telepathic'", "@#.m")("look"), "To the east, you sense a beast.");
  CHECK(wielding("traits = 'telepathic'", "@#.m", "traits = 'mindless'")("where beast") ==
        "You see no beast.");
  CHECK(wielding("", "@..m", "traits = 'invisible'")("where beast") == "You see no beast.");
  CHECK_HAS(wielding("traits = 'sees_invisible'", "@..m", "traits = 'invisible'")("where beast"),
            "30 feet");
}

TEST_CASE("a key opens one lock, and a search finds what is hidden", "[rules]") {
  Play play("trap { name = 'snare' }" +
            arena("....#...\n@..t&..k\nk...#...\n##S#####\n##.", "", "",
                  "t = 'snare', ['&'] = 'locked door', k = 'iron key', S = 'secret door'"));
  CHECK(play("search") ==
        "You find a snare 30 feet to the east. You find a secret door 20 feet to the southeast.");
  CHECK_HAS(play("step east; step east; step east"),
            "That is a snare, and it would harm you. Step in anyway?");
  play("yes");
  CHECK(play("step east") == "It is locked. You need an iron key.");
  play("take key");
  CHECK_HAS(play("step east"), "You unlock door A.");
  CHECK(play("i") == "You carry nothing.");
}

TEST_CASE("flight reaches the ceiling, and never gives out over lava", "[rules]") {
  Play play =
      with_rod("self", "{ 'status', name = 'levitating', amount = 4 }", "item { name = 'ham' }",
               "@h\n.L", "", "L = 'lava', h = { 'ham', hanging = true }");
  play("step east");
  CHECK(play("look above") == "Above you, you see a ham.");
  CHECK(play("take ham") == "The ham hangs from the ceiling, out of reach.");
  play("use rod; take ham; step south; wait 9");
  CHECK(play("status") == "Health 100 of 100. You are levitating for 1 turn.");
  CHECK_HAS(play("i"), "a ham");
}

}  // namespace earshot::test
