// Each ability of the base game does what its description says, measured in play.

#include "tests/support/gauges.hpp"

namespace earshot::test::promises {
namespace {

using Places = std::vector<Point>;

/// Calls on an ability among dummies, and checks that it harms some and leaves them in these
/// states, and does nothing to the others.
Kit reaches(const std::string& command, const Places& struck, const Places& spared,
            const Strings& statuses = {}) {
  return [=](Yard& yard) {
    for (const Places& places : {struck, spared}) {
      for (const Point place : places) yard.dummy(place.x, place.y);
    }
    INFO(yard(command));
    for (size_t index = 0; index < struck.size() + spared.size(); ++index) {
      const Creature& dummy = yard.world().floor().monsters.at(index);
      INFO("dummy " << index + 1);
      CHECK((Yard::wounds_of(dummy) > 0) == (index < struck.size()));
      for (const std::string& status : statuses)
        CHECK(Yard::is(dummy, status) == (index < struck.size()));
    }
  };
}

/// Checks how far off a dummy is once an ability has been called on.
Kit leaves_gap(const std::string& command, int before, int after) {
  return [=](Yard& yard) {
    yard.dummy(before);
    INFO(yard(command));
    CHECK(yard.gap() == after);
  };
}

/// Checks that it does more harm than a plain attack.
Kit outdoes(const std::string& command, const std::string& plain) {
  return [=](Yard& yard) {
    // Might makes the dice count for little.
    yard.hero().might = 100;
    yard.give("short bow");
    yard.give("arrow");
    const Creature& dummy = yard.dummy(1);
    yard(plain);
    const int usual = Yard::wounds_of(dummy);
    yard(command);
    CHECK(usual > 0);
    CHECK((Yard::wounds_of(dummy) - usual) * 100 > usual * 105);
  };
}

/// Checks that it wakes one that is out of its way, and too stunned to notice anything else.
Kit is_heard_from(const std::string& command, int east) {
  return [=](Yard& yard) {
    yard.dummy(-2);
    Creature& sleeper = yard.put("sleeper", east, 3);
    yard.afflict(sleeper, "stunned");
    yard(command);
    CHECK(sleeper.mood != Mood::asleep);
  };
}

/// Checks that it does not harm a banshee, who is proof against sound.
Kit is_sound(const std::string& command) {
  return [=](Yard& yard) {
    const Creature& banshee = yard.engage("banshee", 2);
    CHECK_HAS(yard(command), "unaffected");
    CHECK(Yard::wounds_of(banshee) == 0);
  };
}

void hurls_into_lava(Yard& yard) {
  yard.dummy(1);
  yard.lay("lava", 3);
  yard.monster().health = yard.monster().max_health = 50;
  yard.each({"hurl east", "wait", "wait"});
  CHECK(yard.monsters() == 0);
}

void hauls(Yard& yard) {
  const Creature& dummy = yard.dummy(6);
  yard("haul");
  CHECK(yard.gap() == 1);
  CHECK(Yard::is(dummy, "weakened"));
}

void rallies(Yard& yard) {
  yard.hero().max_health = 50;
  yard.hero().health = 1;
  yard.afflict(yard.hero(), "weakened");
  CHECK_HAS(yard("rally"), "You regain");
  CHECK_FALSE(Yard::is(yard.hero(), "weakened"));
}

void slanders(Yard& yard) {
  const Creature& target = yard.engage("runner", 5);
  const Creature& nearest = yard.engage("partner", 7);
  const Creature& farther = yard.engage("partner", 11, 3);
  yard("slander runner");
  CHECK(Yard::is(target, "confused"));
  yard.times(12, "wait");
  CHECK(Yard::wounds_of(nearest) > 0);
  CHECK(Yard::wounds_of(farther) == 0);
}

void trips(Yard& yard) {
  const Point start = yard.hero().at;
  const Creature& runner = yard.engage("runner", 1);
  yard("trip");
  CHECK(runner.at == start);
  CHECK(yard.hero().at == start + Point{1, 0});
  CHECK(Yard::is(runner, "reeling"));
}

void decoys(Yard& yard) {
  const Creature& target = yard.engage("runner", 8);
  const Creature& neighbor = yard.engage("partner", 9, 1);
  const Creature& other = yard.engage("brute", -3);
  yard("decoy runner");
  CHECK(target.mood != Mood::hunting);
  CHECK(neighbor.mood != Mood::hunting);
  CHECK(other.mood == Mood::hunting);
}

void makes_bedlam(Yard& yard) {
  const Creature& one = yard.engage("runner", 5);
  const Creature& other = yard.engage("runner", 6);
  const Creature& beyond = yard.engage("partner", 12);
  yard("bedlam");
  CHECK(Yard::is(one, "reeling"));
  CHECK(Yard::is(other, "reeling"));
  CHECK_FALSE(Yard::is(beyond, "reeling"));
  yard.times(10, "wait");
  CHECK(Yard::wounds_of(one) > 0);
  CHECK(Yard::wounds_of(other) > 0);
  CHECK(Yard::wounds_of(yard.hero()) == 0);
}

void chimes_without_fail(Yard& yard) {
  const Creature& partner = yard.engage("partner", 6);
  for (int note = 0; note < 20; ++note) {
    const int before = partner.health;
    yard.hero().talents.front().ready_turn = 0;
    yard("chime");
    CHECK(partner.health < before);
  }
}

void fades(Yard& yard) {
  const Creature& near = yard.engage("runner", 2);
  const Creature& far = yard.engage("runner", 9);
  CHECK_HAS(yard("hide"), "watched");
  yard("fade");
  CHECK(yard.hero().posture == Posture::hidden);
  CHECK(near.mood != Mood::hunting);
  CHECK(far.mood != Mood::hunting);
}

void smothers(Yard& yard) {
  const Creature& target = yard.dummy(1);
  const Creature& other = yard.dummy(-1);
  yard("smother east");
  CHECK(target.mood == Mood::asleep);
  CHECK(other.mood == Mood::hunting);
}

/// One that is called on by name. Each trial has a yard of its own.
struct Called {
  std::string ability;
  std::vector<Kit> trials;
};

const std::vector<Called> called{
    {"volley", {reaches("volley east", {{2, 0}, {4, 1}, {6, -1}}, {{7, 0}, {-2, 0}})}},
    {"nail", {reaches("nail east", {{5, 0}}, {{7, 0}}, {"stuck"})}},
    {"recoil", {reaches("recoil east", {{1, 0}}, {{9, 0}}), leaves_gap("recoil", 1, 4)}},
    {"skewer", {reaches("skewer east", {{2, 0}, {4, 0}, {7, 0}}, {{4, 1}})}},
    {"whirl", {reaches("whirl", {{1, 0}, {-1, 0}, {1, 1}}, {{2, 0}})}},
    {"charge", {reaches("charge east", {{5, 0}}, {{7, 0}}), leaves_gap("charge", 5, 1)}},
    {"hurl",
     {reaches("hurl east", {{1, 0}}, {{-1, 0}}), leaves_gap("hurl", 1, 4), hurls_into_lava}},
    {"havoc",
     {reaches("havoc", {{1, 0}, {-1, 1}}, {{2, 0}}, {"reeling"}), outdoes("havoc", "attack")}},
    {"bash", {reaches("bash east", {{1, 0}}, {{-1, 0}}, {"reeling"})}},
    {"haul", {hauls}},
    {"rally", {rallies}},
    {"slander", {slanders}},
    {"trip", {trips}},
    {"decoy", {decoys}},
    {"pepper",
     {reaches("pepper east", {{1, 0}, {3, 1}}, {{4, 0}, {-1, 0}}, {"blind", "weakened"})}},
    {"bedlam", {makes_bedlam}},
    {"chime", {reaches("chime east", {{6, 0}}, {{7, 0}}), chimes_without_fail, is_sound("chime")}},
    {"clang",
     {reaches("clang", {{2, 0}, {0, 1}}, {{-3, 0}}), leaves_gap("clang", 1, 3), is_sound("clang")}},
    {"drone", {reaches("drone east", {{2, 0}, {4, 1}}, {{5, 0}, {-1, 0}}, {"mute"})}},
    {"shatter",
     {reaches("shatter east", {{2, 0}, {6, 0}}, {{4, 1}}), is_heard_from("shatter west", 8)}},
    {"fade", {fades}},
    {"smother", {smothers}},
};

void take_bow(Yard& yard) {
  yard.give("short bow");
  yard.give("arrow", 40);
}

int slowed_by_shot(Yard& yard) {
  take_bow(yard);
  const Creature& post = yard.put("post", 4);
  yard("shoot");
  return Yard::is(post, "slowed") ? 1 : 0;
}

int broken_off_by_shot(Yard& yard) {
  take_bow(yard);
  yard.await_windup(yard.engage("slugger", 4));
  return has(yard.insist("shoot"), "breaks off") ? 1 : 0;
}

int harm_of_shots(Yard& yard) {
  take_bow(yard);
  const Creature& post = yard.put("post", 4);
  yard.times(40, "shoot");
  return Yard::wounds_of(post);
}

/// How long another ability is still to be waited for, after a command against a monster.
Gauge wait_left_after(const std::string& command, const std::string& monster) {
  return in_play([=](Yard& yard) {
    yard.teach("shatter");
    yard.put(monster, 1);
    yard.each({"shatter west", command});
    return yard.hero().talents.back().ready_turn - yard.world().turn;
  });
}

int wait_left_after_stab(Yard& yard) {
  yard.teach("rally");
  yard.hero().talents.back().ready_turn = 30;
  yard.put("sleeper", 1);
  yard("stab");
  return yard.hero().talents.back().ready_turn;
}

Gauge health_after(const std::string& command, const std::string& monster) {
  return in_play([=](Yard& yard) {
    yard.hero().max_health = 20;
    yard.hero().health = 1;
    yard.put(monster, 1);
    yard(command);
    return yard.hero().health;
  });
}

int least_harm_from_brace(Yard& yard) {
  const Creature& one = yard.engage("brute", 1);
  const Creature& other = yard.engage("brute", -1);
  yard.times(5, "wait");
  CHECK(Yard::wounds_of(one) == 0);
  yard.times(10, "brace");
  return std::min(Yard::wounds_of(one), Yard::wounds_of(other));
}

Gauge attackers_reeling(const std::string& command) {
  return in_play([=](Yard& yard) {
    const Creature& brute = yard.engage("brute", 1);
    int reeled = 0;
    for (int turn = 0; turn < 40; ++turn) {
      yard(command);
      reeled += Yard::is(brute, "reeling") ? 1 : 0;
    }
    return reeled;
  });
}

/// Whether a monster has all of these statuses after a command.
Gauge leaves_with(const std::string& command, const std::string& monster, const Strings& statuses) {
  return in_play([=](Yard& yard) {
    yard.teach("chime");
    yard.give("wand of thirst");
    const Creature& target = yard.put(monster, 1);
    yard(command);
    const auto is_held = [&](const std::string& status) { return Yard::is(target, status); };
    return std::ranges::all_of(statuses, is_held) ? 1 : 0;
  });
}

int charges_from_kills(Yard& yard) {
  yard.give("wand of sleep");
  yard.hero().pack.back().charges = 0;
  for (int kill = 0; kill < 50; ++kill) {
    yard.put("gnat", 1);
    yard("attack");
  }
  return yard.hero().pack.back().charges;
}

int turns_to_stalk(Yard& yard) {
  yard.afflict(yard.put("sleeper", 8), "stunned");
  CHECK_HAS(yard("stab"), "unaware");
  return yard.world().turn;
}

int stalks_noticed(Yard& yard) {
  const Creature& partner = yard.put("partner", 2);
  yard("stab");
  return Yard::wounds_of(partner) == 0 ? 1 : 0;
}

int lost_by_dodge(Yard& yard) {
  const Creature& slugger = yard.engage("slugger", 3);
  yard.await_windup(slugger);
  yard("dodge");
  return slugger.mood != Mood::hunting ? 1 : 0;
}

/// One that works by itself changes these.
struct Constant {
  std::string ability;
  std::vector<Change> changes;
};

const std::vector<Constant> constant{
    {"harry", {more(in_play(slowed_by_shot, 20)), more(in_play(broken_off_by_shot, 4))}},
    {"encore", {more(in_play(harm_of_shots))}},
    {"rampage", {less(wait_left_after("attack", "gnat"))}},
    {"gusto", {more(health_after("attack", "gnat"))}},
    {"riposte", {more(in_play(least_harm_from_brace))}},
    {"bedrock", {less(taken)}},
    {"bulwark", {more(attackers_reeling("brace"))}},
    {"sidestep", {more(attackers_reeling("wait"))}},
    {"overtone",
     {more(leaves_with("chime", "post", {"slowed", "cracked"})),
      more(leaves_with("zap", "post", {"slowed", "cracked"}))}},
    {"sustain", {less(wait_left_after("attack", "gnat")), more(in_play(charges_from_kills))}},
    {"prowl", {less(in_play(turns_to_stalk)), less(in_play(stalks_noticed, 60))}},
    {"garrote", {more(leaves_with("stab", "sleeper", {"mute", "slowed", "bleeding"}))}},
    {"footwork", {more(in_play(lost_by_dodge))}},
    {"reaper", {more(health_after("stab", "sleeper")), less(in_play(wait_left_after_stab))}},
};

}  // namespace

TEST_CASE("an ability that is called on does as its description says", "[promises]") {
  for (const Called& promise : called) {
    int number = 0;
    for (const Kit& trial : promise.trials) {
      INFO(promise.ability << ", trial " << ++number);
      Yard yard;
      yard.teach(promise.ability);
      trial(yard);
    }
  }
}

TEST_CASE("an ability that works by itself changes play as its description says", "[promises]") {
  for (size_t row = 0; row < constant.size(); ++row) {
    const Constant& promise = constant[row];
    const Kit kit = [&](Yard& yard) { yard.teach(promise.ability); };
    if (is_sampled(row)) check_changes(promise.ability, kit, promise.changes);
  }
}

TEST_CASE("no ability of the base game goes untried", "[promises]") {
  for (const Ability& ability : base_content()->abilities.all()) {
    INFO(ability.name);
    CHECK(std::ranges::count(called, ability.name, &Called::ability) +
              std::ranges::count(constant, ability.name, &Constant::ability) ==
          1);
  }
}

}  // namespace earshot::test::promises
