#include "world/commands/verbs/starting.hpp"

#include <charconv>

#include "world/commands/nouns/nouns.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

/// The game that some of the words name, which are then taken out. Null if they name none.
const Campaign* take_game_from(const Request& request, std::vector<Token>& words) {
  const Content& content = request.view.content();
  std::vector<const Campaign*> games{&content.campaign};
  for (const Campaign& other : content.other_campaigns) games.push_back(&other);
  const auto name_for = [](const Campaign* game) { return Noun::of(game->game->spoken()); };
  for (const Campaign* game : games) {
    if (contains(request.answers.picked, name_for(game).name)) return game;
  }
  const auto name = std::ranges::stable_partition(words, [&](const Token& word) {
    return word.joins() || content.callings.find(word.text) != nullptr ||
           std::ranges::none_of(games, [&](const Campaign* game) {
             return fit(request, NounPhrase({word}), {name_for(game)}) >= Match::Grade::whole_words;
           });
  });
  const NounPhrase phrase({name.begin(), name.end()});
  words.erase(name.begin(), name.end());
  games = best_matches(request, phrase, games, name_for);
  if (phrase.empty() || games.empty()) return nullptr;
  return narrow(request, phrase, games, [&](const Campaign* game) { return name_for(game).name; });
}

/// The rung that the words name, which are then taken out.
int take_rung_from(const Request& request, const Campaign& campaign, std::vector<Token>& words) {
  const auto word =
      std::ranges::find_if(words, [](const Token& one) { return one.is(Term::rung); });
  if (word == words.end()) return 0;
  const int open = highest_rung_open(request.profile, campaign);
  const auto number = word + 1 != words.end() ? (word + 1)->number : std::nullopt;
  const int rung = number.value_or(std::max(1, open));
  if (rung > open) request.refuse(open == 0 ? "ladder.shut" : "ladder.too_high", {{"rung", open}});
  words.erase(word, word + (number ? 2 : 1));
  return rung;
}

void ask_to_start(Request& request, Handoff handoff, const Campaign* named) {
  const View& view = request.view;
  if (request.profile.in_tutorial) request.refuse("tutorial.no_new_game");
  if (named != nullptr && (!view.has_dungeon() || named->game != &view.game())) {
    handoff.kind = Handoff::Kind::other_game;
  } else if (view.has_dungeon() && !view.ending() && request.answers.confirmed.empty()) {
    const Messages others = messages_of(named == nullptr ? other_games(view) : Strings{});
    Speech question{{request.voice.say("ask.new_game")}};
    if (!others.empty())
      question.extend(
          request.voice.say("ask.other_game", {{"options", tell_options(request.voice, others)}}));
    throw Interruption{question.line(), others, true};
  }
  request.handoff = std::move(handoff);
}

}  // namespace

Strings other_games(const View& view) {
  Strings names{view.content().campaign.game->name};
  for (const Campaign& other : view.content().other_campaigns) names.push_back(other.game->name);
  if (view.has_dungeon()) std::erase(names, view.game().name);
  return names;
}

void ask_new_game(Request& request) {
  if (request.intent.is("new") && !request.nouns().first(1).is(Term::game))
    request.refuse("unknown.command", {{"word", request.verb()}});
  const View& view = request.view;
  const Content& content = view.content();
  std::vector<Token> words = request.nouns().after(1).tokens;
  const Campaign* named = take_game_from(request, words);
  const Campaign* chosen = content.campaign_named(request.profile.chosen_game);
  const Campaign& campaign =
      named != nullptr ? *named : (chosen != nullptr ? *chosen : content.campaign);
  Handoff handoff{.kind = Handoff::Kind::new_game,
                  .offers_games = named == nullptr,
                  .text = campaign.game->name};
  handoff.rung = take_rung_from(request, campaign, words);
  for (const Token& word : words) {
    std::uint64_t seed = 0;
    const char* last = word.text.data() + word.text.size();
    const auto [end, error] = std::from_chars(word.text.data(), last, seed);
    if (error == std::errc{} && end == last) handoff.seed = seed;
    if (handoff.seed == seed || word.is(Term::as) || word.joins()) continue;
    const NounPhrase phrase({word});
    const Strings matches = best_matches(request, phrase, campaign.callings,
                                         [](const std::string& name) { return Noun::of(name); });
    if (matches.empty())
      refuse_unknown(request, "none.calling", phrase, names_of(campaign.callings));
    handoff.calling = matches[request.choose(messages_of(matches))];
  }
  ask_to_start(request, handoff, named);
}

void ask_for_daily(Request& request) {
  const Campaign& campaign = request.view.content().campaign;
  const Handoff handoff{
      .kind = Handoff::Kind::new_game, .is_daily = true, .text = campaign.game->name};
  ask_to_start(request, handoff, &campaign);
}

int highest_rung_open(const Profile& profile, const Campaign& campaign) {
  int open = 0;
  for (const Score& score : profile.scores) {
    const auto* calling = score.calling.as<std::string>();
    if (score.won && calling != nullptr && contains(campaign.callings, *calling))
      open = std::max(open, score.rung + 1);
  }
  return std::min(open, count_of(campaign.game->ladder));
}

void explain_restart(Request& request) {
  if (request.view.has_dungeon() && !request.view.ending()) request.refuse("restart.how");
  ask_new_game(request);
}

}  // namespace earshot
