#include "world/narration/folding.hpp"

#include "world/narration/outcome.hpp"
#include "world/narration/unsaid.hpp"

namespace earshot {
namespace {

using fact::Happening;

/// For what reads well of several kinds at once.
std::string side_key(const Actor& actor) {
  return actor.kind != nullptr ? "/monsters" : kind_key(actor);
}

class Folder {
 public:
  Folder(const Turn& turn, bool curt)
      : turn_(turn),
        events_(turn.news.events),
        outcome_(events_),
        curt_(curt),
        mobbed_(curt || outcome_.attackers.size() > few_kinds),
        last_told_(turn.appeared),
        last_news_(turn.appeared) {}

  Facts run() && {
    for (const Event& event : events_) {
      const auto* harm = std::get_if<Harm>(&event);
      if (harm != nullptr && is_lingering(*harm)) continue;
      if (const Actor* victim = victim_of(event)) last_wound_[victim->id] = &event;
    }
    for (index_ = 0; index_ < events_.size(); ++index_) {
      home_.reset();
      std::visit([this](const auto& happening) { gather(happening); }, events_[index_]);
      keep_cue();
    }
    for (Fact& fact : facts_) {
      const auto* happening = std::get_if<Happening>(&fact.topic);
      if (happening != nullptr && happening->subjects.empty()) fact.topic = fact::Unsaid{};
    }
    return std::move(facts_);
  }

 private:
  /// Blows that go to and fro are each told as one total. Anything else is news, and divides them.
  enum class Sort : std::uint8_t { exchange, news };

  When now() const { return {When::Part::story, index_}; }
  bool is_dead(const Actor& actor) const { return outcome_.dead.contains(actor.id); }

  /// A monster's poison is news when it starts and when it kills, not at each turn between.
  bool is_lingering(const Harm& harm) const {
    return harm.cause.kind == Cause::Kind::status && !harm.target.is_hero() &&
           !is_dead(harm.target);
  }

  bool is_companion(const Actor& actor) const {
    const Sighting* monster = turn_.view.monster(actor.id);
    return monster != nullptr && monster->companion;
  }

  /// In a crowd, the blows between monsters give way to all other news.
  static Urgency urgency_between(const Actor& attacker, const Actor& target) {
    return attacker.kind != nullptr && !target.is_hero() ? Urgency::scenery : Urgency::news;
  }

  void keep_cue() {
    auto cue = cue_of(turn_.view, events_[index_]);
    if (!cue || (cue->kind.empty() && turn_.sounding == Sounding::off)) return;
    Fact& fact = home_ ? facts_[*home_] : facts_.emplace_back(Fact{.when = now()});
    fact.cues.push_back(std::move(*cue));
  }

  Happening* find(const std::string& key) {
    const auto found = latest_.find(key);
    return found == latest_.end() ? nullptr : &std::get<Happening>(facts_[found->second].topic);
  }

  bool may_join(const Fact& earlier, Sort sort, const Actor& subject, const Actor& object) const {
    if (curt_) return true;
    const size_t room = turn_.news.events_before_room;
    if (turn_.entered && earlier.when.event < room && index_ >= room) return false;
    // What no one does, such as a cloud rising, may be the doing of a death since.
    if (subject.id == nobody && object.id == nobody) return last_death_ < earlier.when;
    const auto& last = sort == Sort::exchange ? last_news_ : last_told_;
    return std::ranges::none_of(std::array{subject.id, object.id}, [&](CreatureId id) {
      // The hero is in most facts, so only what the hero does alone keeps its order strictly.
      const bool counts = id != nobody && (id != hero_id || object.id == nobody);
      return counts && last.contains(id) && last.at(id) > earlier.when;
    });
  }

  Happening& fold(const std::string& key, Sort sort, Urgency urgency, const Actor& subject,
                  const Actor& object = {}) {
    const auto [latest, is_first] = latest_.try_emplace(key, facts_.size());
    if (is_first || !may_join(facts_[latest->second], sort, subject, object)) {
      latest->second = facts_.size();
      facts_.push_back({Happening{&events_[index_]}, now(), urgency});
    }
    home_ = latest->second;
    Fact& fact = facts_[latest->second];
    for (const CreatureId id : {subject.id, object.id}) {
      last_told_[id] = std::max(last_told_[id], fact.when);
      if (sort == Sort::news) last_news_[id] = std::max(last_news_[id], fact.when);
    }
    auto& happening = std::get<Happening>(fact.topic);
    happening.subjects.emplace(subject.id, subject);
    happening.objects.emplace(object.id, object);
    ++happening.times;
    return happening;
  }

  void allow_silence(Subject subject) {
    if (home_) facts_[*home_].subject = subject;
  }

  std::optional<Wounds> news_of_wounds(const Actor& target) const {
    const Sighting* monster = turn_.view.monster(target.id);
    const auto was = turn_.heard.monsters.find(target.id);
    if (monster == nullptr || monster->wounds < Wounds::heavy ||
        (was != turn_.heard.monsters.end() && was->second.wounds == monster->wounds))
      return std::nullopt;
    return monster->wounds;
  }

  /// Of all that was done to a monster that died, only the last blow is told.
  void gather_wound(const std::string& sort, const Actor& source, const Actor& target, int damage) {
    const bool fatal = is_dead(target);
    const bool last = last_wound_[target.id] == &events_[index_];
    if ((fatal && !last) || (is_dead(source) && !turn_.style.tells_the_settled && !fatal)) return;
    const bool lumped = target.is_hero() && (curt_ || (mobbed_ && sort.starts_with("hit")));
    const bool feud = sort.starts_with("hit") && !source.is_hero() && !curt_;
    const Urgency to_another = fatal ? Urgency::news : urgency_between(source, target);
    Happening& same = fold((lumped ? "hit" : sort) + (feud ? kind_key(target) : side_key(target)) +
                               (fatal ? "/fatal" : ""),
                           fatal ? Sort::news : Sort::exchange,
                           target.is_hero() ? Urgency::peril : to_another, source, target);
    same.amount += damage;
    same.fatal = fatal;
    if (fatal) last_death_ = std::max(last_death_, facts_[home_.value_or(0)].when);
    same.wounds = last && same.objects.size() == 1 ? news_of_wounds(target) : std::nullopt;
    if (same.wounds && is_companion(target)) {
      facts_[home_.value_or(0)].urgency = Urgency::peril;
    } else if (!target.is_hero() && !fatal) {
      allow_silence(Subject::blows);
    }
    if (!lumped) return;
    if (first_sort_.empty()) first_sort_ = sort;
    same.mixed = same.mixed || sort != first_sort_;
  }

  /// While the hero trades blows with one kind of enemy, the health says all that its blows would.
  bool is_plain_from_health(const Actor& attacker, const Actor& target) const {
    return !turn_.style.tells_the_settled && target.is_hero() && attacker.kind != nullptr &&
           outcome_.fought.contains(kind_key(attacker)) && outcome_.attackers.size() <= 1 &&
           turn_.heard.monsters.contains(attacker.id) && !turn_.view.ending();
  }

  void gather(const Hit& hit) {
    if (is_plain_from_health(hit.attacker, hit.target)) return;
    gather_wound("hit" + kind_key(hit.attacker), hit.attacker, hit.target, hit.damage);
  }

  void gather(const Harm& harm) {
    if (is_lingering(harm)) return;
    // What a monster's blow does besides is part of that blow.
    const auto* before = index_ > 0 ? std::get_if<Hit>(&events_[index_ - 1]) : nullptr;
    if (before != nullptr && harm.cause.kind == Cause::Kind::monster && !is_dead(harm.target) &&
        before->attacker.id == harm.source.id && before->target.id == harm.target.id) {
      if (is_plain_from_health(harm.source, harm.target)) return;
      gather_wound("hit" + kind_key(harm.source), harm.source, harm.target, harm.damage);
      if (home_) --std::get<Happening>(facts_[*home_].topic).times;
      return;
    }
    const bool by_power = is_by_power_of(harm.source, harm.cause);
    gather_wound("harm/" + harm.cause.name + (by_power ? kind_key(harm.source) : ""),
                 by_power ? harm.source : Actor{}, harm.target, harm.damage);
  }

  /// After a kill, those who are left within reach are told anyway.
  bool is_outweighed(const Miss& at_hero) const {
    if (mobbed_ && outcome_.wounded.contains(hero_id)) return true;
    if (turn_.style.tells_all) return false;
    return at_hero.cause.name.empty() ? !outcome_.dead.empty()
                                      : outcome_.harmful.contains(at_hero.cause.name);
  }

  void gather(const Miss& miss) {
    const std::string pair = kind_key(miss.attacker) + kind_key(miss.target);
    // To be missed by what cannot be seen is the only sign that it is there.
    const bool unseen = !miss.attacker.is_hero() && miss.attacker.kind == nullptr;
    // If another made the kill, the hero's miss is all that tells of the hero's act.
    const bool is_settled =
        is_dead(miss.target) &&
        (!miss.attacker.is_hero() || outcome_.harmed_by_hero.contains(miss.target.id));
    if (is_settled || is_dead(miss.attacker) || is_plain_from_health(miss.attacker, miss.target) ||
        outcome_.landed.contains(pair) || (miss.target.is_hero() && !unseen && is_outweighed(miss)))
      return;
    fold("miss" + pair + miss.cause.name, Sort::exchange,
         unseen ? Urgency::danger : urgency_between(miss.attacker, miss.target), miss.attacker,
         miss.target);
    if (!unseen) allow_silence(Subject::misses);
  }

  void gather(const Death& death) {
    if (!outcome_.wounded.contains(death.victim.id))
      fold("death" + kind_key(death.victim), Sort::news, Urgency::news, death.victim);
  }

  void gather(const Healed& healed) {
    if (is_dead(healed.target)) return;
    fold("healed" + side_key(healed.target), Sort::news, urgency_for(healed.target), healed.target)
        .amount += healed.amount;
  }

  Urgency urgency_for(const Actor& whom) const {
    if (is_companion(whom)) return Urgency::danger;
    return whom.is_hero() ? Urgency::peril : Urgency::scenery;
  }

  void gather(const StatusChange& change) {
    using Kind = StatusChange::Kind;
    if (is_dead(change.target) || (change.status->fleeting && change.kind == Kind::ended)) return;
    // A newcomer that is forewarned is brought in as such.
    if (turn_.appeared.contains(change.target.id) &&
        change.status->name == turn_.view.floor_kind().acoustics.forewarns)
      return;
    // One sentence has several statuses of one creature, or one status of several.
    const bool is_alone = change.target.is_hero() || outcome_.changed_status.size() == 1;
    const auto key = [&](Kind kind) {
      return "status" + side_key(change.target) + (is_alone ? "" : change.status->name) +
             std::to_string(static_cast<int>(kind));
    };
    const auto take_back = [&](Kind kind) {
      Happening* told = find(key(kind));
      if (told == nullptr) return false;
      if (!is_alone) return told->subjects.erase(change.target.id) > 0;
      const bool was_told = std::erase(told->statuses, change.status) > 0;
      if (told->statuses.empty()) told->subjects.clear();
      return was_told;
    };
    // A status is told as it stands, and one that a monster both caught and shook off is not told.
    if (change.kind == Kind::began) take_back(Kind::ended);
    const bool may_go_untold = curt_ || (change.target.is_hero() ? !turn_.style.tells_the_settled
                                                                 : !turn_.style.tells_all);
    if (change.kind == Kind::ended && may_go_untold && take_back(Kind::began)) return;
    // What only moved a monster's numbers is not missed when it ends.
    const bool is_slight = !change.target.is_hero() && !change.status->qualities.traits.any();
    if (change.kind == Kind::ended && is_slight && !turn_.style.tells_all) return;
    const Urgency urgency =
        curt_ && change.kind == Kind::ended ? Urgency::scenery : urgency_for(change.target);
    add_once(fold(key(change.kind), Sort::news, urgency, change.target).statuses, change.status);
  }

  void gather(const PowerUsed& used) {
    const std::string key = kind_key(used.user) + used.power->name;
    const bool was_only_noise = std::ranges::all_of(
        used.power->effects, [](const Effect& effect) { return effect.kind == EffectKind::noise; });
    if (outcome_.struck_with.contains(key) || used.power->name.empty() ||
        (is_dead(used.user) && (was_only_noise || !turn_.style.tells_the_settled)))
      return;
    const bool dodged = used.power->windup && used.power->most_damage() > 0 &&
                        !outcome_.harmful.contains(used.power->name) && !outcome_.someone_resisted;
    fold("power" + key, Sort::exchange, Urgency::news, used.user).dodged = dodged;
    if (dodged) allow_silence(Subject::misses);
  }

  void gather(const Said& said) { fold("said" + said.text, Sort::news, Urgency::danger, {}); }
  void gather(const Noted& /*noted*/) {
    fold("noted" + std::to_string(index_), Sort::news, Urgency::danger, {});
  }
  void gather(const Revealed& revealed) {
    fold(revealed.things ? "detected" : "mapped", Sort::news, Urgency::news, {});
  }

  void gather(const Deed& deed) {
    if (goes_without_saying(turn_, outcome_, deed)) return;
    // To wake is to notice, so a room of both is told as one.
    const bool roused =
        deed.kind == DeedKind::woke && outcome_.someone_noticed && turn_.style.tells_the_settled;
    std::string key = std::string(name_in(deed_names, roused ? DeedKind::noticed : deed.kind)) +
                      (deed.thing.kind != nullptr ? kind_key(deed.who) : side_key(deed.who)) +
                      (deed.terrain != nullptr ? deed.terrain->name : "");
    if (deed.kind == DeedKind::woke && !roused) key += name_in(din_names, deed.din);
    if (deed.holder.kind != nullptr) key += deed.holder.kind->name;
    if (contains(std::array{DeedKind::identified, DeedKind::found, DeedKind::came, DeedKind::left},
                 deed.kind))
      key += std::to_string(index_);
    const bool grave =
        contains(std::array{DeedKind::swallowed, DeedKind::stole, DeedKind::followed}, deed.kind);
    Urgency usual = deed.who.is_hero() ? Urgency::news : Urgency::scenery;
    if (deed.kind == DeedKind::leveled || deed.kind == DeedKind::offered ||
        deed.kind == DeedKind::alarm_spread || deed.is_a_crossing())
      usual = Urgency::danger;
    Happening& same = fold(key, Sort::news, grave ? Urgency::peril : usual, deed.who, deed.whom);
    if (deed.kind == DeedKind::noticed) same.first = &events_[index_];
    const bool adds_up = contains(
        std::array{DeedKind::bought, DeedKind::sold, DeedKind::scored, DeedKind::penalized},
        deed.kind);
    same.amount = deed.amount + (adds_up ? same.amount : 0);
    same.bundled =
        deed.kind == DeedKind::took && turn_.traveled() && !turn_.style.tells_the_settled;
    // What one thing does is worth hearing as it is learned. A whole pack's worth is not.
    same.explained = deed.kind == DeedKind::identified && outcome_.identified.size() == 1 &&
                     !turn_.style.silenced.has(Subject::descriptions);
    if (deed.kind == DeedKind::received) return note_holding(deed.thing, same.things);
    if (deed.thing.kind != nullptr) same.things.push_back(deed.thing);
  }

  /// A gift is told by what the hero now has of its kind.
  void note_holding(Label gift, std::vector<Label>& things) const {
    int held = 0;
    for (const Item* item : all_on_show(turn_.view.hero().pack))
      held += item->kind == gift.kind ? item->count : 0;
    if (held > 0) gift.count = held;
    if (std::ranges::count(things, gift.kind, &Label::kind) == 0) things.push_back(gift);
  }

  void gather(const auto& /*told_elsewhere*/) {}

  const Turn& turn_;
  const std::vector<Event>& events_;
  const Outcome outcome_;
  bool curt_;
  bool mobbed_;
  /// For each creature, when the last fact about it is told, and the last that is no exchange.
  std::map<CreatureId, When> last_told_;
  std::map<CreatureId, When> last_news_;
  When last_death_{When::Part::lead};
  size_t index_ = 0;
  Facts facts_;
  /// The latest fact with each key, and the one that the present event went into.
  std::map<std::string, size_t> latest_;
  std::optional<size_t> home_;
  std::map<CreatureId, const Event*> last_wound_;
  /// Of the hero's wounds that are lumped together.
  std::string first_sort_;
};

}  // namespace

Facts fold_events(const Turn& turn, bool curt) {
  return turn.news.events.empty() ? Facts{} : Folder(turn, curt).run();
}

}  // namespace earshot
