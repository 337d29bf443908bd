#include "world/commands/verbs/starting.hpp"

#include "world/commands/nouns/nouns.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

Noun name_for(const Library::Entry* game) { return Noun::of(game->name); }

/// The game that some of the words name, which are then taken out. Null if they name none.
const Library::Entry* take_game_from(const Request& request, std::vector<Token>& words) {
  std::vector<const Library::Entry*> games = request.library.offered();
  for (const Library::Entry* game : games) {
    if (contains(request.answers.picked, name_for(game).name)) return game;
  }
  const auto name = std::ranges::stable_partition(words, [&](const Token& word) {
    return word.joins() ||
           find_named(request, NounPhrase({word}), request.view.content().callings) != nullptr ||
           std::ranges::none_of(games, [&](const Library::Entry* game) {
             return fit(request, NounPhrase({word}), {name_for(game)}) >= Match::Grade::whole_words;
           });
  });
  const NounPhrase phrase({name.begin(), name.end()});
  words.erase(name.begin(), name.end());
  games = best_matches(request, phrase, games, name_for);
  if (phrase.empty() || games.empty()) return nullptr;
  return narrow(request, phrase, games,
                [](const Library::Entry* game) { return name_for(game).name; });
}

bool is_being_played(const Request& request, const Library::Entry& game) {
  return request.view.has_dungeon() && request.view.game().name == game.name;
}

Message tell_credits(const Voice& voice, const Library::Entry& game) {
  return voice.say(game.pack.author.empty() ? "games.name" : "games.name_by",
                   {{"name", game.name}, {"author", verbatim(game.pack.author)}});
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

void ask_to_start(Request& request, Handoff handoff, const Library::Entry* named) {
  const View& view = request.view;
  if (request.profile.in_tutorial) request.refuse("tutorial.no_new_game");
  if (named != nullptr && !is_being_played(request, *named)) {
    handoff.kind = Handoff::Kind::other_game;
  } else if (view.has_dungeon() && !view.ending() && request.answers.confirmed.empty()) {
    Messages others;
    for (const Library::Entry* game : request.library.offered()) {
      if (named == nullptr && !is_being_played(request, *game)) others.emplace_back(game->name);
    }
    Speech question{{request.voice.say("ask.new_game")}};
    if (!others.empty())
      question.extend(
          request.voice.say("ask.other_game", {{"options", tell_options(request.voice, others)}}));
    throw Interruption{question.line(), others, true};
  }
  request.handoff = std::move(handoff);
}

}  // namespace

void list_games(Request& request) {
  for (const Library::Entry* game : request.library.offered()) {
    request.out.add(tell_credits(request.voice, *game));
    request.out.extend(game->description);
    if (is_being_played(request, *game)) request.out.extend(request.voice.say("games.playing"));
  }
  request.say("games.how");
}

void play_game(Request& request) {
  const NounPhrase phrase = request.meaningful();
  auto games = best_matches(request, phrase, request.library.offered(), name_for);
  if (phrase.empty() && games.size() > 1)
    std::erase_if(games, [&](const Library::Entry* game) {
      return is_being_played(request, *game) && !request.view.ending();
    });
  if (games.empty()) {
    std::vector<Noun> names;
    for (const Library::Entry* game : request.library.offered()) names.push_back(name_for(game));
    refuse_unknown(request, "none.game", phrase, names);
  }
  const Library::Entry* game =
      narrow(request, {}, games, [](const Library::Entry* one) { return name_for(one).name; });
  if (is_being_played(request, *game) && !request.view.ending())
    request.refuse("games.already", {{"name", game->name}});
  ask_to_start(request, {.kind = Handoff::Kind::new_game, .text = game->name}, game);
}

void tell_about(Request& request) {
  const Library::Entry* game = request.library.find(request.view.game().name);
  if (game == nullptr) request.refuse("games.name", {{"name", request.view.game().name}});
  request.out.add(tell_credits(request.voice, *game));
  request.out.extend(game->description);
  if (!game->pack.version.empty())
    request.out.extend(
        request.voice.say("games.version", {{"version", verbatim(game->pack.version)}}));
  if (!game->pack.license.empty())
    request.out.extend(
        request.voice.say("games.license", {{"license", verbatim(game->pack.license)}}));
}

void ask_new_game(Request& request) {
  if (request.intent.is("new") && !request.nouns().first(1).is(Term::game))
    request.refuse("unknown.command", {{"word", request.verb()}});
  std::vector<Token> words = request.nouns().after(1).tokens;
  const Library::Entry* named = take_game_from(request, words);
  const Library::Entry* meant =
      named != nullptr ? named : request.library.find(request.profile.chosen_game);
  const Campaign& campaign = (meant != nullptr ? *meant : request.library.start()).campaign();
  Handoff handoff{.kind = Handoff::Kind::new_game,
                  .offers_games = named == nullptr,
                  .text = campaign.game->name};
  handoff.rung = take_rung_from(request, campaign, words);
  for (const Token& word : words) {
    const auto seed = parse_int<std::uint64_t>(word.text);
    if (seed) handoff.seed = seed;
    if (seed || word.is(Term::as) || word.joins()) continue;
    handoff.calling = pick_name(request, NounPhrase({word}), campaign.callings, "none.calling");
  }
  ask_to_start(request, handoff, named);
}

void ask_for_daily(Request& request) {
  const Library::Entry& game = request.library.start();
  ask_to_start(request, {.kind = Handoff::Kind::new_game, .is_daily = true, .text = game.name},
               &game);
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
