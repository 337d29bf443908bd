#include "world/session/reckoning.hpp"

namespace earshot {
namespace {

constexpr size_t most_causes_kept = 20;
constexpr size_t most_causes_told = 3;
constexpr size_t most_means_told = 4;

Message blame_for(const Voice& voice, const Actor& source, const Cause& cause) {
  if (source.kind != nullptr) return Noun::of(*source.kind).definite();
  return cause.name.empty() ? voice.say("actor.unseen") : voice.cause(cause);
}

/// What heals comes first, and then what gets the hero away.
int rank_as_a_rescue(const ItemKind& kind) {
  int rank = 2;
  for (const Effect& effect : kind.use.value_or(Power{}).effects) {
    if (effect.kind == EffectKind::teleport || effect.kind == EffectKind::blink)
      rank = std::min(rank, 1);
    if (effect.kind == EffectKind::heal) rank = 0;
  }
  return rank;
}

Messages unused_means(const Voice& voice) {
  const View& view = voice.view;
  std::vector<const Item*> items;
  for (const Item& item : view.hero().pack) {
    if (item.kind->use && item.ready_turn <= view.turn() &&
        (!item.kind->charged() || item.charges > 0))
      items.push_back(&item);
  }
  std::ranges::stable_sort(items, {},
                           [](const Item* item) { return rank_as_a_rescue(*item->kind); });
  Tally tally;
  // The game is over, so what was unknown is named.
  for (const Item* item : items) tally.add(Noun::of(*item->kind), item->count);
  Messages means = tally.entries();
  if (const int more = count_of(means) - static_cast<int>(most_means_told); more > 1) {
    means.resize(most_means_told);
    means.emplace_back(voice.say("reckoning.more", {{"count", more}}));
  }
  return means;
}

}  // namespace

void note_injuries(const Voice& voice, const News& news, std::vector<Injury>& injuries) {
  for (const Event& event : news.events) {
    if (!hurts_hero(event)) continue;
    const auto* hit = std::get_if<Hit>(&event);
    const auto* harm = std::get_if<Harm>(&event);
    const Message cause = hit != nullptr ? blame_for(voice, hit->attacker, {})
                                         : blame_for(voice, harm->source, harm->cause);
    auto same = std::ranges::find(injuries, cause, &Injury::cause);
    if (same == injuries.end() && injuries.size() >= most_causes_kept) continue;
    if (same == injuries.end()) same = injuries.insert(same, {cause});
    constexpr int most_damage = 1'000'000;
    same->damage =
        std::min(most_damage,
                 same->damage + std::min(most_damage, hit != nullptr ? hit->damage : harm->damage));
  }
}

Speech tell_reckoning(const Voice& voice, std::vector<Injury> injuries) {
  const View& view = voice.view;
  Speech speech;
  std::ranges::stable_sort(injuries, std::greater{}, &Injury::damage);
  Messages shares;
  for (const auto& [cause, damage] : injuries) {
    if (shares.size() < most_causes_told)
      shares.emplace_back(voice.say("reckoning.share", {{"damage", damage}, {"cause", cause}}));
  }
  if (!shares.empty()) speech.add(voice.say("reckoning.fight", {{"list", list_of(shares)}}));
  if (const auto means = unused_means(voice); !means.empty())
    speech.add(voice.say("reckoning.unused", {{"list", list_of(means)}}));
  Messages ready;
  for (const Talent& talent : view.hero().talents) {
    if (talent.kind->use && talent.ready_turn <= view.turn())
      ready.emplace_back(talent.kind->spoken());
  }
  if (!ready.empty()) speech.add(voice.say("reckoning.ready", {{"list", list_of(ready)}}));
  if (!view.offer().empty()) speech.add(voice.say("reckoning.unlearned"));
  return speech;
}

}  // namespace earshot
