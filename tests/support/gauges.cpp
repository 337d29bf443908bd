#include "tests/support/gauges.hpp"

namespace earshot::test::promises {
namespace {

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

/// At how many distances a question tells of a monster.
Gauge span_of(const std::string& monster, const std::string& question, const std::string& answer,
              bool dark) {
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

}  // namespace

int dealt(const Kit& kit) { return after_many("partner", 1, "attack partner", false)(kit); }
int taken(const Kit& kit) { return after_many("brute", 1, "wait", true)(kit); }
int thorns(const Kit& kit) { return after_many("brute", 1, "wait", false)(kit); }
int chased(const Kit& kit) { return after_many("runner", 3, "wait", true)(kit); }
int glared(const Kit& kit) { return after_many("archer", 4, "wait", true)(kit); }

Gauge harm_by(const std::string& element) {
  return [=](const Kit& kit) {
    Yard yard;
    kit(yard);
    yard.give("rod of " + element);
    yard.hero().health = yard.hero().max_health = 99;
    yard.insist("use rod of " + element);
    return Yard::wounds_of(yard.hero());
  };
}

Gauge catches(const std::string& status) {
  return [=](const Kit& kit) {
    Yard yard;
    kit(yard);
    yard.give("rod of " + status);
    return has(yard.insist("use rod of " + status), "You are " + status) ? 1 : 0;
  };
}

int sight(const Kit& kit) { return span_of("post", "where post", "The nearest", false)(kit); }
int sight_in_the_dark(const Kit& kit) {
  return span_of("post", "where post", "The nearest", true)(kit);
}
int sight_of_ghosts(const Kit& kit) {
  return span_of("ghost", "where ghost", "The nearest", false)(kit);
}

int hearing(const Kit& kit) {
  int told = 0;
  for (int east = 2; east < 27; ++east) {
    Yard yard;
    kit(yard);
    yard.hero().at = yard.at(-3);
    yard.put("bee", east);
    yard.afflict(yard.hero(), "blind");
    yard.look_around();
    told += has(yard("listen"), "a hum") ? 1 : 0;
  }
  return told;
}

int senses_through_door(const Kit& kit) {
  Yard yard;
  kit(yard);
  yard.lay("closed door", 1);
  yard.put("post", 2);
  return has(yard("where post"), "The nearest") ? 1 : 0;
}

int noticed(const Kit& kit) { return wakings("ground")(kit); }
int splashes(const Kit& kit) { return wakings("water")(kit); }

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

Gauge in_play(const std::function<int(Yard&)>& play, int games) {
  return [=](const Kit& kit) {
    int sum = 0;
    for (int game = 1; game <= games; ++game) {
      Yard yard(static_cast<std::uint64_t>(game));
      kit(yard);
      sum += play(yard);
    }
    return sum;
  };
}

void check_changes(const std::string& name, const Kit& kit, const std::vector<Change>& changes) {
  int number = 0;
  for (const auto& [gauge, sign] : changes) {
    const int with_it = gauge(kit);
    const int without = gauge([](Yard& /*yard*/) {});
    INFO(name << ", change " << ++number << ": " << with_it << " against " << without);
    // Chance alone moves a long fight by a few percent.
    CHECK(sign * (with_it - without) * 25 > without);
  }
}

bool is_sampled(size_t row) {
  return row % static_cast<size_t>(100 / std::min(100, seeds(100))) == 0;
}

}  // namespace earshot::test::promises
