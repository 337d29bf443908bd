#include "world/commands/verbs/starting.hpp"

#include <charconv>

#include "world/commands/nouns/nouns.hpp"
#include "world/language/wording/people.hpp"

namespace earshot {
namespace {

/// The game that some of the words name, which are then taken out. Null if they name none.
const Campaign* take_game_from(const Request& request, Strings& words) {
  const Content& content = request.view.content();
  std::vector<const Campaign*> games{&content.campaign};
  for (const Campaign& other : content.other_campaigns) games.push_back(&other);
  for (const Campaign* game : games) {
    if (contains(request.answers.picked, game->game->name)) return game;
  }
  const auto is_in_a_name = [&](const std::string& word) {
    return content.callings.find(word) == nullptr &&
           std::ranges::any_of(games, [&](const Campaign* game) {
             return contains(NounPhrase(parse_words(game->game->name)).words, word);
           });
  };
  Strings name;
  std::ranges::copy_if(words, std::back_inserter(name), is_in_a_name);
  std::erase_if(words, is_in_a_name);
  NounPhrase phrase(name);
  games = best_matches(
      phrase, games, [](const Campaign* game) { return std::vector{Noun::of(game->game->name)}; });
  if (name.empty() || games.empty()) return nullptr;
  narrow(request, phrase, games, [](const Campaign* game) { return game->game->name; });
  return games.front();
}

}  // namespace

Strings other_games(const View& view) {
  Strings names{view.content().campaign.game->name};
  for (const Campaign& other : view.content().other_campaigns) names.push_back(other.game->name);
  if (view.has_dungeon()) std::erase(names, view.game().name);
  return names;
}

void ask_new_game(Request& request) {
  if (request.words.empty() || request.words[0] != word::game)
    request.refuse("unknown.command", {{"word", word::new_}});
  const View& view = request.view;
  const Content& content = view.content();
  Strings words(request.words.begin() + 1, request.words.end());
  const Campaign* named = take_game_from(request, words);
  const Campaign* chosen = content.campaign_named(request.profile.chosen_game);
  const Campaign& campaign =
      named != nullptr ? *named : (chosen != nullptr ? *chosen : content.campaign);
  Handoff handoff{.kind = Handoff::Kind::new_game,
                  .offers_games = named == nullptr,
                  .text = campaign.game->name};
  for (const std::string& word : words) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), seed);
    if (error == std::errc{} && end == word.data() + word.size()) handoff.seed = seed;
    if (handoff.seed == seed ||
        contains(words_of(word::seed, word::as, word::a, word::with, word::of), word))
      continue;
    NounPhrase phrase({word});
    const Strings matches = best_matches(phrase, campaign.callings, [](const std::string& name) {
      return std::vector{Noun::of(name)};
    });
    if (matches.empty()) refuse_unknown(request, "none.calling", phrase, campaign.callings);
    handoff.calling = matches[request.choose(matches)];
  }
  if (request.profile.in_tutorial) request.refuse("tutorial.no_new_game");
  if (named != nullptr && (!view.has_dungeon() || named->game != &view.game())) {
    handoff.kind = Handoff::Kind::other_game;
  } else if (view.has_dungeon() && !view.ending() && !request.answers.confirmed) {
    const Strings others = named == nullptr ? other_games(view) : Strings{};
    Speech question{{request.voice.say("ask.new_game")}};
    if (!others.empty())
      question.extend(
          request.voice.say("ask.other_game", {{"options", tell_options(request.voice, others)}}));
    throw Interruption{question.line(), others, true};
  }
  request.handoff = handoff;
}

void explain_restart(Request& request) {
  if (request.view.has_dungeon() && !request.view.ending()) request.refuse("restart.how");
  request.words = {word::game};
  ask_new_game(request);
}

}  // namespace earshot
