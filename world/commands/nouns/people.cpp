#include "world/commands/nouns/people.hpp"

#include "world/commands/travel.hpp"
#include "world/senses/ways.hpp"

namespace earshot {

Address find_address(const Request& request, const NounPhrase& phrase,
                     const std::vector<const Sighting*>& people) {
  const auto names = [](const Sighting* person) { return names_of(*person->kind); };
  for (const Match::Grade least : {Match::Grade::whole_words, Match::Grade::partial}) {
    for (const auto& [name, rest] : phrase.partings()) {
      // What follows "about" is a subject, though it be someone's name.
      const bool is_last = name.text() != phrase.first(name.size()).text();
      if (name.has(Term::about) || (is_last && rest.has(Term::about))) continue;
      if (name.is(Term::him) || name.is(Term::her))
        return {match_monsters(request, name, people), rest};
      const auto named = best_matches(request, name, people, names);
      if (!name.words.empty() && !name.count && !named.all && !named.empty() &&
          !name.has(Term::it) && !name.has(Term::him) && !name.has(Term::her) &&
          fit(request, name, names(named.front())) >= least &&
          (least != Match::Grade::partial || name.words.front().size() > 2))
        return {named, rest};
    }
  }
  return {{}, phrase};
}

Address find_counterpart(const Request& request) {
  const Intent& intent = request.intent;
  // Some languages say "give to Odile the conch".
  if (intent.object.empty() && match_monsters(request, intent.target()).empty())
    return find_address(request, intent.whole, request.view.monsters());
  if (const NounPhrase whom = intent.target(); !whom.empty()) {
    const auto named = match_monsters(request, whom);
    if (named.empty()) refuse_unknown(request, whom.pronoun ? "none.whom" : "none.seen", whom);
    return {named, intent.object};
  }
  // A thing may have someone's name in its own.
  if (!intent.is("buy") && !match_carried(request, intent.object).empty())
    return {{}, intent.object};
  return find_address(request, intent.object, request.view.monsters());
}

const Sighting& pick_person(Request& request, const Address& address,
                            const std::function<bool(const MonsterKind&)>& suits,
                            std::string_view nobody_key) {
  const View& view = request.view;
  std::vector<const Sighting*> people = address.named;
  if (people.empty()) {
    people = view.monsters();
    std::erase_if(people, [&](const Sighting* person) { return !suits(*person->kind); });
    prefer(people, [&](const Sighting* person) { return view.room_at(person->at) == view.room(); });
  }
  if (people.empty()) request.refuse(nobody_key);
  const Sighting& person = narrow(request, {}, people);
  if (person.hostile && person.kind->behavior.has(Behavior::peaceful))
    request.refuse("talk.wronged", {{"who", the(person)}});
  refuse_if_helpless(request, person);
  request.recent.note(person);
  return person;
}

void refuse_if_helpless(const Request& request, const Sighting& person) {
  if (const StatusKind* status = person.status_with(Trait::helpless))
    request.refuse("talk.helpless", {{"who", the(person)}, {"status", status->spoken()}});
}

bool come_to(Request& request, const Sighting& person) {
  const View& view = request.view;
  const auto is_near = [at = person.at](Point cell) { return distance(cell, at) <= arms_length; };
  const bool shares_a_quiet_room =
      view.room() != nullptr && view.room_at(person.at) == view.room() && !view.in_danger();
  if (is_near(view.here()) || (shares_a_quiet_room && route_to_nearest(view, is_near))) return true;
  Traveler traveler(request, Trip::Manner::incidental);
  const Stop stop = traveler.go_to({view.floor_id(), is_near, {}});
  if (stop != Stop::arrived) traveler.finish(stop);
  return stop == Stop::arrived;
}

}  // namespace earshot
