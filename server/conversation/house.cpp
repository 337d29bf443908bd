#include "server/conversation/house.hpp"

#include <spdlog/spdlog.h>

#include <random>

#include "server/tools/library.hpp"

namespace earshot {
namespace {

std::shared_ptr<const Content> load_or_refuse(const ContentPaths& paths) {
  const Loaded loaded = load_with_base(paths);
  Strings errors;
  for (const Fault& fault : loaded.faults) {
    if (!fault.warning) errors.push_back(fault.text());
    if (fault.warning && loaded.content) spdlog::warn("{}", fault.text());
  }
  if (!loaded.content) throw std::runtime_error(join(errors, "\n"));
  return loaded.content;
}

}  // namespace

House::House(HouseOptions house_options)
    : options(std::move(house_options)),
      content(load_or_refuse(options.paths)),
      store(options.data) {}

GameOptions House::game_options() const {
  // Short enough to hear and type back.
  constexpr unsigned seeds = 999'999;
  return {[fixed = options.seed] { return fixed ? *fixed : 1 + (std::random_device()() % seeds); },
          options.wizard};
}

}  // namespace earshot
