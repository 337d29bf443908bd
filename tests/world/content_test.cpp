#include <set>

#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

std::string mix_of(const Effects& effects) {
  std::set<std::string> parts;
  for (const Effect& effect : effects)
    parts.insert(std::string(name_in(effect_names, effect.kind)) + effect.name +
                 (effect.on_source ? "!" : ""));
  return "(" + join({parts.begin(), parts.end()}, " ") + ")";
}

std::string mix_of(const Power& power) {
  return std::string(name_in(shape_names, power.shape)) + (power.windup ? "!" : "") +
         mix_of(power.effects);
}

std::string hook_fault(const std::string& body) {
  Play play("item { name = 'top', on_use = function(self, game) " + body + " end }" +
            arena("@.", "", "'top'"));
  return join(play.game.respond("use top").script_errors, " ");
}

}  // namespace

TEST_CASE("no two monsters differ by numbers alone", "[content]") {
  const Content& content = *base_content();
  std::set<std::tuple<Flags<Behavior>, Flags<Trait>, bool, std::string>> mixes;
  const auto in_base = [&](const Definition& definition) {
    return content.source_of(definition.origin).pack == "base";
  };
  for (const MonsterKind& monster : content.monsters.all()) {
    if (!in_base(monster)) continue;
    INFO(monster.name);
    std::string mix =
        mix_of(monster.hit_effects) + mix_of(monster.hurt_effects) + mix_of(monster.death_effects);
    for (const Power& power : monster.powers) mix += mix_of(power);
    CHECK(
        mixes.emplace(monster.behavior, monster.qualities.traits, monster.hooks.any(), mix).second);
    CHECK((!monster.description.empty() && !monster.sound.empty()));
  }
}

TEST_CASE("every name that the engine builds a phrase from has one", "[content]") {
  const auto expect = [](const std::string& prefix, const auto& names) {
    for (const std::string_view name : names) {
      INFO(prefix << name);
      CHECK(base_content()->base_tongue().phrases.contains(prefix + std::string(name)));
    }
  };
  expect("deed.", deed_names);
  expect("subject.", subject_names);
  for (const CommandGroup& group : command_groups(true)) {
    expect("group.", std::array{group.id});
    for (const Command& command : group.commands) {
      for (const char* prefix : {"command.", "usage.", "about."})
        expect(prefix, std::array{command.id});
    }
  }
  for (const SettingKind& kind : setting_kinds()) {
    expect("option.", std::array{kind.name});
    if (kind.name != "language") expect("value.", kind.values);
  }
  expect("word.", term_names);
  expect("stop.", stop_names);
  expect("why.", stop_names);
  expect("trait.", trait_names);
  expect("stat.", stat_names);
  for (const char* prefix : {"way.", "toward.", "direction."}) {
    expect(prefix, direction_names);
    expect(prefix, relative_names);
  }
  CHECK(deed_names.size() == static_cast<size_t>(DeedKind::accosted) + 1);
  CHECK(stop_names.size() == static_cast<size_t>(Stop::ally) + 1);
}

TEST_CASE("a syntax error does not hide the faults after it", "[content]") {
  const Faults faults =
      load_map(
          "monster { name = \"orc\", health = 3\nitem { name = \"ruby\",\n  klass = \"gem\" "
          "}\nfloor { name = \"f\", map = \"@o\", legend = { o = \"orc\" } }")
          .faults;
  REQUIRE(faults.size() == 2);
  CHECK_HAS(faults[0].text(), "Monster orc: missing closing brace");
  CHECK(faults[1].text() == "map.lua:3: Item ruby: unknown field klass. Did you mean class?");
}

TEST_CASE("a hook cannot outrun its budget", "[content]") {
  for (const char* body : {"while true do pcall(function() while true do end end) end",
                           "('a'):rep(60000):find('.-.-.-b')", "string.rep('', 1e15)",
                           "table.move({}, 1, 1 << 60, 2)", "while true do game:turn() end"}) {
    CHECK_HAS(hook_fault(body), "map.lua:1: on_use of top failed: it ran for longer");
  }
  CHECK_HAS(hook_fault("local s = 'x' while true do pcall(function() s = s .. s end) end"),
            "more memory");
  CHECK_HAS(hook_fault("counter = 1"), "cannot set the global counter");
  CHECK_HAS(hook_fault("self.memory.me = self.memory"), "holds itself");
  CHECK_HAS(hook_fault("game:harm(5)"), "harm needs a creature as argument 1");
  CHECK(hook_fault("assert(('one two'):match('(%w+) (%w+)') == 'one')").empty());
}

TEST_CASE("a failed hook undoes its action, and a failing monster does not stop time",
          "[content]") {
  Play play(
      "item { name = 'top', on_use = function(self, game) game:harm(game:hero(), 5) error('no') "
      "end }" +
      arena("@....m",
            "behavior = 'stationary', on_turn = function(self, game) game:harm(game:hero(), 5) "
            "error('no') end",
            "'top'"));
  CHECK(play("use top") == "That did not work, because of a fault in its script.");
  CHECK(play.world().turn == 1);
  CHECK_HAS(play.times(3, "wait"), "A script failed");
  CHECK(play.world().turn == 4);
  CHECK(play.hero().health == 100);
}

TEST_CASE("pairs is ordered, and only memory outlasts a command", "[content]") {
  Play play(R"(local calls = 0
    item { name = 'top', on_use = function(self, game)
      calls = calls + 1
      game.memory.calls = (game.memory.calls or 0) + 1
      local keys = ''
      for key in pairs { pear = 1, fig = 1, apple = 1, 5 } do keys = keys .. key .. ' ' end
      game:say(keys .. calls .. ' ' .. game.memory.calls)
    end })" +
            arena("@.", "", "'top'"));
  CHECK(play("use top") == "1 apple fig pear 1 1.");
  CHECK(play.reloaded()("use top") == "1 apple fig pear 1 2.");
}

TEST_CASE("every call of the script interface works", "[content]") {
  Play play(R"(item { name = 'gem' }
    item { name = 'top', on_use = function(self, game)
      local hero, beast = game:hero(), game:creatures()[1]
      assert(game:distance(hero, beast) == 3 and game:direction(hero.place, beast.place) == 'east')
      assert(game:sees(beast) and #game:creatures(hero, 2) == 0 and game:room() == nil)
      assert(game:turn() == 1 and game:depth() == 1 and game:roll('2d1+1') == 3)
      local beside = game:offset(hero, 'east', 1)
      game:set_terrain(beside, 'straw')
      assert(game:terrain(beside) == 'straw' and #game:find_terrain('straw') == 1)
      game:spawn('gem', beside)
      assert(game:things(beside, 0)[1].name == 'gem')
      assert(game:move(beast, beside) and not game:move(beast, hero))
      game:harm(beast, 10) game:heal(beast, 4)
      assert(game:creatures()[1].health == 24)
      game:status(hero, 'levitating', 5)
      assert(game:has_status(hero, 'levitating') and not game:has_status(beast, 'levitating'))
      game:give('gem')
      assert(game:carries('gem') == 1 and game:take('gem') and not game:take('gem'))
      game:remove(beast)
      assert(#game:creatures() == 0 and game:spawn('beast', beside).hostile)
      game:noise(game:offset(hero, 'east', 2), 5, 'a gong')
      game:lose('Too clever.')
    end })" +
            arena("@..m", "", "'top'"));
  CHECK_HAS(play("use top"), "Too clever. You have lost");
}

TEST_CASE("a room that is named for someone takes no article", "[content]") {
  Play play(R"(floor { name = 'f', rooms = {
      { name = "Tom's den", doors = { east = "cook's den" } }, { name = "cook's den" } } })");
  CHECK_HAS(play("look"), "room 1, Tom's den.");
  CHECK_HAS(play("go a"), "room 2, the cook's den.");
}

TEST_CASE("a thing in sight beyond a door can be asked about", "[content]") {
  Play play(R"(item { name = 'opal', class = 'gem', description = 'It is milky.' }
    floor { name = 'f', legend = { o = 'opal' }, map = [[
      ...#...
      .@.'.o.
      ...#...]] })");
  CHECK_HAS(play("examine opal"), "It is milky.");
  CHECK_HAS(play("where opal"), "40 feet");
  CHECK_HAS(play("look gems"), "an opal");
}

TEST_CASE("each hook runs at its moment", "[content]") {
  Play play(R"(local function says(word) return function(self, game) game:say(word) end end
    monster { name = 'imp', health = 200, accuracy = 100, on_hit = says('Hit.'), on_hurt = says('Hurt.'), on_talk = says('Talk.') }
    monster { name = 'fly', health = 1, behavior = 'still', on_death = says('Death.') }
    item { name = 'gem', on_take = says('Take.'), on_turn = says('Carried.') }
    status { name = 'itchy', on_turn = says('Itch.') }
    command { name = 'scratch', run = function(self, game, text) game:status(game:hero(), 'itchy', 2) game:say(text) end }
    floor { name = 'f', hero = { health = 500 }, rooms = {
      { name = 'hall', contents = { 'gem', 'fly' }, doors = { east = 'den' } },
      { name = 'den', contents = 'imp', on_enter = says('Enter.') } } })");
  CHECK_HAS(play("attack fly"), "Death.");
  CHECK_HAS(play("take gem"), "Take. Carried.");
  CHECK_HAS(play("scratch My Nose"), "My Nose.");
  CHECK_HAS(play("wait"), "Itch.");
  const std::string fight = play.each({"go a", "talk imp", "k", "k", "k", "k", "k", "k"});
  for (const char* word : {"Talk.", "Hit.", "Hurt."}) CHECK_HAS(fight, word);
  play.world().floor().monsters = {};
  CHECK_HAS(play.each({"wait", "go room 1", "go room 2"}), "Enter.");
}

}  // namespace earshot::test
