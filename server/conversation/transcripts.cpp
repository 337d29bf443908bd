#include "server/conversation/transcripts.hpp"

#include <fmt/format.h>

#include "world/save/archive.hpp"

namespace earshot {
namespace {

constexpr std::string_view shelf = "transcript/";
constexpr size_t page_bytes = 2000;
/// Some five times as much as a won game.
constexpr int most_pages = 250;

std::string key_of(const std::string& game, int page) {
  return fmt::format("{}{}/{:08}", shelf, game, page);
}

}  // namespace

Transcripts::Transcripts(SaveParts& parts) {
  for (auto part = parts.lower_bound(shelf); part != parts.end() && part->first.starts_with(shelf);
       part = parts.erase(part)) {
    const size_t slash = part->first.rfind('/');
    const int page =
        std::clamp(parse_int(part->first.substr(slash + 1)).value_or(0), 0, 99'999'999);
    Book& book =
        books_.try_emplace(part->first.substr(shelf.size(), slash - shelf.size()), Book{page})
            .first->second;
    book = {std::max(book.first_page, page - most_pages), page,
            std::string(unsealed(part->second))};
  }
}

void Transcripts::add(const std::string& game, std::string_view line, const Strings& reply) {
  Book& book = books_[game];
  std::string& text = book.last_text;
  if (!line.empty()) text += fmt::format("> {}\n", printable(line));
  for (const std::string& told : reply) text += told + "\n";
  for (; text.size() > page_bytes; text.erase(0, page_bytes)) {
    unsaved_[key_of(game, book.last_page++)] = sealed(text.substr(0, page_bytes));
    if (book.last_page - book.first_page >= most_pages)
      unsaved_[key_of(game, book.first_page++)].reset();
  }
  unsaved_[key_of(game, book.last_page)] = sealed(text);
}

void Transcripts::clear(const std::string& game) {
  const Book book = std::exchange(books_[game], {});
  for (int page = book.first_page; page <= book.last_page; ++page)
    unsaved_[key_of(game, page)].reset();
}

void Transcripts::add_changes_to(SaveChanges& changes) {
  changes.merge(std::exchange(unsaved_, {}));
}

Strings Transcripts::lines_of(const std::string& game, SaveParts stored) const {
  const Book book = books_.contains(game) ? books_.at(game) : Book{};
  std::string text;
  for (int page = book.first_page; page <= book.last_page; ++page) {
    const std::string key = key_of(game, page);
    text += unsealed(unsaved_.contains(key) ? unsaved_.at(key).value_or("") : stored[key]);
  }
  Strings lines = split(text, '\n');
  lines.pop_back();
  // The page before it had its start.
  if (book.first_page > 0 && !lines.empty()) lines.erase(lines.begin());
  return lines;
}

}  // namespace earshot
