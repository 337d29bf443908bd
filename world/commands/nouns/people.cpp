#include "world/commands/nouns/people.hpp"

namespace earshot {

Address find_address(const Strings& words, const std::vector<const Sighting*>& people) {
  for (const Match::Grade least : {Match::Grade::whole_words, Match::Grade::partial}) {
    for (auto length = std::ssize(words); length > 0; --length) {
      for (const bool is_first : {true, false}) {
        const auto split = is_first ? words.begin() + length : words.end() - length;
        // What follows "about" is a subject, though it be someone's name.
        if (!is_first && std::find(words.begin(), split, word::about) != split) continue;
        NounPhrase name(is_first ? Strings(words.begin(), split) : Strings(split, words.end()));
        const auto names = [](const Sighting* person) { return names_of(*person->kind); };
        Address address{best_matches(name, people, names),
                        is_first ? Strings(split, words.end()) : Strings(words.begin(), split)};
        if (!name.words.empty() && !name.count && !name.all && !address.named.empty() &&
            match_words(name.words, names(address.named.front())).grade >= least &&
            (least != Match::Grade::partial || name.words.front().size() > 2))
          return address;
      }
    }
  }
  return {{}, words};
}

const Sighting& pick_person(Request& request, const Address& address,
                            const std::function<bool(const MonsterKind&)>& suits,
                            std::string_view nobody_key) {
  const View& view = request.view;
  std::vector<const Sighting*> people = address.named;
  if (people.empty()) {
    people = view.monsters();
    std::erase_if(people, [&](const Sighting* person) { return !suits(*person->kind); });
    const auto is_elsewhere = [&](const Sighting* person) {
      return view.room_at(person->at) != view.room();
    };
    if (!std::ranges::all_of(people, is_elsewhere)) std::erase_if(people, is_elsewhere);
  }
  if (people.empty()) request.refuse(nobody_key);
  narrow(request, NounPhrase({}), people,
         [](const Sighting* person) { return person->kind->spoken(); });
  const Sighting& person = *people.front();
  if (person.hostile && person.kind->behavior.has(Behavior::peaceful))
    request.refuse("talk.wronged", {{"who", Noun::of(*person.kind).definite()}});
  request.recent.monster = person.id;
  request.recent.item_was_last = false;
  return person;
}

}  // namespace earshot
