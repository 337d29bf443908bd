#include "server/conversation/services.hpp"

#include <spdlog/spdlog.h>

#include <random>

#include "server/conversation/conversation.hpp"
#include "server/library/library.hpp"

namespace earshot {
namespace {

std::filesystem::path unless_being_restored(const std::filesystem::path& folder,
                                            const Presence& presence) {
  // A restore does the same the other way about, so one of the two sees the other.
  presence.arrive(role::host);
  if (presence.is_on(role::restorer))
    throw std::runtime_error(
        fmt::format("The saves in {} are being restored. Try again soon.", folder.string()));
  return folder;
}

std::function<void()> unfailing(std::function<void()> reading) {
  return [reading = std::move(reading)] {
    try {
      reading();
    } catch (const DatabaseError& error) {
      spdlog::debug("The saves were not read: {}", error.what());
    }
  };
}

}  // namespace

Services::Services(ServiceOptions service_options)
    : options(std::move(service_options)),
      stock(load_or_refuse(options.paths)),
      sounds(content()),
      presence(options.data),
      scribe(unless_being_restored(options.data, presence)),
      store(options.data),
      name_quota(options.new_names_in_an_hour) {
  const Tongue* tongue = options.language == base_language
                             ? &content().base_tongue()
                             : content().tongue_called(folded(options.language));
  if (tongue == nullptr) {
    Strings codes;
    for (const Tongue& one : content().tongues) {
      if (one.is_offered()) codes.push_back(one.code);
    }
    throw std::runtime_error(
        fmt::format("No pack has the language {}, with a language.name. There are {}.",
                    printable(options.language), join(codes, ", ")));
  }
  options.language = tongue->code;
  store.prove_writable();
  for (const Fault& fault : stock.faults()) spdlog::warn("{}", fault.text());
  for (const Pack& pack : stock.packs) {
    if (pack.passed_over.empty() && !pack.is_used())
      spdlog::warn("The pack {} is set aside, and its saves wait", pack.path);
  }
}

void Services::make_rounds() {
  const auto now = std::chrono::steady_clock::now();
  for (Conversation* conversation : conversations) conversation->mind_the_time(now);
  // Only the writer can tell another program's commits from this one's. A commit checks the ticket
  // too, so whoever is missed here can play no turn.
  const auto changed = std::make_shared<bool>();
  const auto look = unfailing([this, changed] { *changed = scribe.store().changed_elsewhere(); });
  const auto heed = unfailing([this, changed] {
    if (!*changed) return;
    for (Conversation* conversation : conversations) conversation->mind_the_operator();
  });
  if (defer) return defer({}, {Chore::Kind::saving, look}, heed);
  look();
  heed();
}

void Services::close() {
  const bool kept = saves_are_kept();
  for (Conversation* conversation : conversations) conversation->tell_of_stopping(kept);
}

bool Services::saves_are_kept() const {
  try {
    store.verify();
    return true;
  } catch (const DatabaseError&) {
    spdlog::error("The saves in {} were deleted or moved while in use", options.data.string());
    return false;
  }
}

GameOptions Services::game_options(const std::string& language) const {
  // Short enough to hear and type back.
  constexpr unsigned seeds = 999'999;
  const auto today = [] {
    using namespace std::chrono;
    const year_month_day date(floor<days>(system_clock::now()));
    return (static_cast<unsigned>(int{date.year()}) * 10'000) + (unsigned{date.month()} * 100) +
           unsigned{date.day()};
  };
  return {[fixed = options.seed] { return fixed ? *fixed : 1 + (std::random_device()() % seeds); },
          options.wizard, today, language};
}

}  // namespace earshot
