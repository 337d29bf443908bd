// Each rune gives its gift and takes its price, measured in play.

#include "tests/support/gauges.hpp"

namespace earshot::test::promises {
namespace {

int left_reeling_by_blows(Yard& yard) {
  const Creature& post = yard.put("post", 1);
  int reeled = 0;
  for (int blow = 0; blow < 60; ++blow) {
    yard("attack");
    reeled += Yard::is(post, "reeling") ? 1 : 0;
  }
  return reeled;
}

int woken_far_off_by_blows(Yard& yard) {
  yard.put("post", -1);
  Creature& sleeper = yard.put("sleeper", 13, 3);
  yard.afflict(sleeper, "stunned");
  yard.times(20, "attack post");
  return sleeper.mood != Mood::asleep ? 1 : 0;
}

int hidden_after_stab(Yard& yard) {
  yard.put("sleeper", 1);
  yard("stab");
  return yard.hero().posture == Posture::hidden ? 1 : 0;
}

int misses_in_the_open(Yard& yard) {
  const Creature& partner = yard.engage("partner", 1);
  int misses = 0;
  for (int blow = 0; blow < 300; ++blow) {
    const int before = partner.health;
    yard("attack");
    misses += partner.health == before ? 1 : 0;
  }
  return misses;
}

int health_after_kill(Yard& yard) {
  yard.hero().max_health = 50;
  yard.hero().health = 1;
  yard.put("gnat", 1);
  yard("attack");
  return yard.hero().health;
}

int turns_to_rest(Yard& yard) {
  yard.hero().max_health = 40;
  yard.hero().health = 20;
  yard("rest");
  return yard.world().turn;
}

int time_lost_by_kill(Yard& yard) {
  yard.put("gnat", 1);
  yard("attack");
  return yard.time_lost();
}

int blame_for_shot(Yard& yard) {
  if (yard.hero().pack.empty()) yard.give("short bow");
  yard.give("arrow");
  const Creature& target = yard.dummy(4);
  const Creature& other = yard.dummy(6, 2);
  yard("shoot east");
  return target.grudge == other.id ? 1 : 0;
}

/// The armor that a rune is cut on may stop what would get through, so blows are counted.
int blows_taken(Yard& yard) {
  yard.engage("brute", 1);
  int hits = 0;
  for (int turn = 0; turn < 400; ++turn) {
    const int before = yard.hero().health;
    yard("wait");
    hits += yard.hero().health < before ? 1 : 0;
  }
  return hits;
}

int healed_in_brace(Yard& yard) {
  yard.hero().health -= 500;
  yard.engage("brute", 1);
  CHECK_FALSE(has(yard.times(5, "wait"), "You regain"));
  return has(yard.times(5, "brace"), "You regain") ? 1 : 0;
}

int harm_from_brace(Yard& yard) {
  const Creature& brute = yard.engage("brute", 1);
  yard.times(5, "wait");
  CHECK(Yard::wounds_of(brute) == 0);
  yard.times(5, "brace");
  return Yard::wounds_of(brute);
}

int hastened_by_dodge(Yard& yard) {
  yard.await_windup(yard.engage("slugger", 3));
  yard("dodge");
  return Yard::is(yard.hero(), "hastened") ? 1 : 0;
}

int driven_off_by_wounds(Yard& yard) {
  const Point start = yard.hero().at;
  yard.engage("brute", 1);
  yard.times(80, "wait");
  return distance(start, yard.hero().at);
}

struct Rune {
  std::string item;
  std::vector<Change> gifts;
  std::vector<Change> prices;
};

const std::vector<Rune> runes{
    {"sword of clamor",
     {more(in_play(left_reeling_by_blows))},
     {more(in_play(woken_far_off_by_blows))}},
    {"dagger of dusk", {more(in_play(hidden_after_stab))}, {more(in_play(misses_in_the_open))}},
    {"axe of hunger", {more(in_play(health_after_kill))}, {more(in_play(turns_to_rest))}},
    {"spear of hurry", {less(glared)}, {more(in_play(time_lost_by_kill))}},
    {"bow of spite", {more(in_play(blame_for_shot))}, {more(in_play(blows_taken))}},
    {"mail of patience", {more(in_play(healed_in_brace))}, {more(glared)}},
    {"cloak of moths", {less(noticed)}, {more(harm_by("fire")), more(harm_by("lightning"))}},
    {"shield of echoes", {more(in_play(harm_from_brace))}, {more(noticed)}},
    {"helm of bats", {more(hearing), more(sight_of_ghosts)}, {more(harm_by("sound"))}},
    {"boots of nerves", {more(in_play(hastened_by_dodge))}, {more(in_play(driven_off_by_wounds))}},
};

}  // namespace

TEST_CASE("each rune has its gift and its price", "[promises]") {
  for (size_t row = 0; row < runes.size(); ++row) {
    if (!is_sampled(row)) continue;
    const Rune& rune = runes[row];
    const Kit kit = [&](Yard& yard) { yard.give(rune.item); };
    check_changes("the gift of the " + rune.item, kit, rune.gifts);
    check_changes("the price of the " + rune.item, kit, rune.prices);
  }
}

TEST_CASE("no rune of the base game goes untried", "[promises]") {
  for (const ItemKind& kind : base_content()->items.all()) {
    INFO(kind.name);
    if (is_runed(kind)) CHECK(std::ranges::count(runes, kind.name, &Rune::item) == 1);
  }
}

}  // namespace earshot::test::promises
