#include "server/tools/worksheet.hpp"

#include <regex>

#include "server/library/library.hpp"
#include "world/content/readers/phrases.hpp"
#include "world/content/translation/tongues.hpp"
#include "world/content/translation/wordings.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

using Key = std::pair<std::string, std::string>;

Key key_of(const PoEntry& entry) { return {entry.context, entry.original}; }

/// In hundredths, of all the words of both.
size_t likeness(const std::string& one, const std::string& other) {
  const Strings mine = split_words(folded(one));
  const Strings theirs = split_words(folded(other));
  const auto shared =
      std::ranges::count_if(mine, [&](const std::string& word) { return contains(theirs, word); });
  return 200 * static_cast<size_t>(shared) / (mine.size() + theirs.size() + 1);
}

class Compiler {
 public:
  Compiler(const Content& content, const Pack& pack, const std::string& language)
      : content_(content), pack_(pack), language_(language), sheet_{{language}} {}

  Worksheet run() && {
    if (is_subject(content_.sources.front()) && language_ != base_language) {
      add_phrases();
      add_page();
    }
    for (int index = 0; index < count_of(content_.sources); ++index) {
      const Source& source = content_.sources[static_cast<size_t>(index)];
      const std::string_view own = source.language.empty() ? base_language : source.language;
      if (!is_subject(source) || own == language_) continue;
      for (const Wording& wording : wordings_in(content_, index)) {
        PoEntry& entry = add({context_of(wording.use), wording.text, "", {wording.place}},
                             source.path, wording.origin.line);
        if (!wording.aliases.empty())
          add_once(entry.notes, "Also called " + join(wording.aliases, ", "));
      }
    }
    fill_in();
    return std::move(sheet_);
  }

 private:
  bool is_own(const Source& source) const {
    return std::ranges::count(pack_.sources, source.path, &Source::path) > 0;
  }

  /// A pack of nothing but words is there to translate those that it requires, or else the base.
  bool is_subject(const Source& source) const {
    const Strings& needs = pack_.manifest.needs;
    return is_own(source) || (pack_.only_rewords &&
                              (needs.empty() ? source.layer == 0 : contains(needs, source.pack)));
  }

  PoEntry& add(PoEntry entry, const std::string& path, int line) {
    const auto [place, is_new] = places_.try_emplace(key_of(entry), sheet_.origins.size());
    if (is_new) {
      sheet_.file.entries.push_back(std::move(entry));
      sheet_.origins.emplace_back(path, line);
    }
    return sheet_.file.entries[place->second];
  }

  void add_phrases() {
    const Phrasebook& english = content_.base_tongue().phrases;
    const auto tongue = std::ranges::find(content_.tongues, language_, &Tongue::code);
    const auto is_in_lua = [&](const std::string& key) {
      return tongue != content_.tongues.end() && tongue->phrases.contains(key) &&
             !content_.source_of(tongue->phrases.at(key).origin).translations;
    };
    std::set<std::pair<Origin, std::string>> keys;
    for (const auto& [key, phrase] : english) {
      if (!is_own_to_a_language(key) && !is_in_lua(key)) keys.emplace(phrase.origin, key);
    }
    for (const auto& [origin, key] : keys) {
      for (size_t form = 0; form < verbosity_names.size(); ++form) {
        if (const std::string& text = english.at(key).original.at(form); !text.empty())
          add({context_of(key, static_cast<Verbosity>(form)), text},
              content_.source_of(origin).path, origin.line);
      }
    }
  }

  /// The page has its English in two files, so that it can speak before it is connected.
  void add_page() {
    for (const auto& [name, pattern] :
         {std::pair("index.html", R"re((?:aria-label="|placeholder="|> *)([A-Z][^<>"]*[^<>" ]))re"),
          {"words.js", R"re(^  +(?:\w+: )?"(.*)",$)re"}}) {
      const std::filesystem::path path = bundled_page() / name;
      const std::regex text(pattern);
      int number = 0;
      for (const std::string& line : split(read_text_file(path), '\n')) {
        ++number;
        for (std::sregex_iterator found(line.begin(), line.end(), text), end; found != end; ++found)
          add({context_of(Use::page), (*found)[1]}, path.string(), number);
      }
    }
  }

  void fill_in() {
    std::vector<const PoEntry*> spare;
    for (const Source& source : content_.sources) {
      // Those of other games are only for lists.
      if (!source.translations || source.translations->language != language_ ||
          (source.folder.empty() && !is_own(source)))
        continue;
      if (is_own(source)) sheet_.file.header = source.translations->header;
      for (const PoEntry& old : source.translations->entries) {
        const auto place = places_.find(key_of(old));
        if (old.translation.empty()) continue;
        if (place == places_.end()) {
          if (is_own(source)) spare.push_back(&old);
        } else if (PoEntry& entry = sheet_.file.entries[place->second];
                   !old.is_fuzzy || entry.translation.empty()) {
          carry_over(old, entry);
        }
      }
    }
    for (PoEntry& entry : sheet_.file.entries) {
      if (entry.translation.empty()) take_stale(entry, spare);
    }
    // These may be of another pack's texts, and are someone's work in any case.
    for (const PoEntry* old : spare) {
      const auto [place, is_new] = places_.try_emplace(key_of(*old), sheet_.file.entries.size());
      (is_new ? sheet_.file.entries.emplace_back() : sheet_.file.entries[place->second]) = *old;
    }
  }

  /// Of those that were made for the same place, the one whose original is most like it.
  static void take_stale(PoEntry& entry, std::vector<const PoEntry*>& spare) {
    const auto fit = [&](const PoEntry* old) -> size_t {
      const size_t alike = likeness(old->original, entry.original);
      const bool is_same_place = entry.notes.empty()
                                     ? entry.context != context_of(Use::page) || alike > 50
                                     : contains(old->notes, entry.notes.front());
      return old->context == entry.context && is_same_place ? alike + 1 : 0;
    };
    const auto best = std::ranges::max_element(spare, {}, fit);
    if (best == spare.end() || fit(*best) == 0) return;
    carry_over(**best, entry);
    entry.is_fuzzy = true;
    entry.previous = (*best)->original;
    spare.erase(best);
  }

  static void carry_over(const PoEntry& old, PoEntry& entry) {
    entry.translation = old.translation;
    entry.comments = old.comments;
    entry.is_fuzzy = old.is_fuzzy;
    entry.previous = old.is_fuzzy ? old.previous : "";
  }

  const Content& content_;
  const Pack& pack_;
  const std::string& language_;
  Worksheet sheet_;
  std::map<Key, size_t> places_;
};

}  // namespace

Worksheet worksheet_for(const Content& content, const Pack& pack, const std::string& language) {
  return Compiler(content, pack, language).run();
}

}  // namespace earshot
