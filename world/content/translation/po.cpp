#include "world/content/translation/po.hpp"

#include <utility>

#include "world/content/model/tongue.hpp"

namespace earshot {
namespace {

std::string unquoted(std::string_view text, int line) {
  std::string plain;
  for (size_t at = 1; text.starts_with('"') && at < text.size(); ++at) {
    if (text[at] == '"' && at + 1 == text.size()) return plain;
    if (text[at] == '"') throw PoError(line, "A quote within a text needs a backslash before it.");
    if (text[at] == '\\' && at + 1 < text.size()) {
      ++at;
      plain += text[at] == 'n' || text[at] == 't' ? '\n' : text[at];
    } else {
      plain += text[at];
    }
  }
  throw PoError(line, "This line needs msgctxt, msgid or msgstr, and a text in straight quotes.");
}

std::string in_quotes(const std::string& text) {
  return '"' +
         replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") + '"';
}

class PoReader {
 public:
  PoFile read(std::string_view text) && {
    for (const std::string& line : split(text, '\n')) {
      ++line_;
      if (!trim(line).empty()) read_line(trim(line));
    }
    finish_entry();
    if (!is_language_code(file_.language))
      throw PoError(1, "Its header needs a Language, such as es.");
    return std::move(file_);
  }

 private:
  void read_line(std::string_view line) {
    const std::string_view word = line.starts_with('"') ? "" : line.substr(0, line.find(' '));
    const std::string_view rest = trim(line.substr(word.size()));
    if (!word.empty() && field_ == &entry_.translation) finish_entry();
    if (word.starts_with('#')) return read_comment(word, rest);
    if (word == "msgctxt") {
      field_ = &entry_.context;
    } else if (word == "msgid") {
      field_ = &entry_.original;
      entry_.line = line_;
    } else if (word == "msgstr" && field_ == &entry_.original) {
      field_ = &entry_.translation;
      entry_.line = line_;
    } else if (!word.empty() || field_ == nullptr) {
      throw PoError(line_, "Each entry needs one msgid, and then one msgstr.");
    }
    *field_ += unquoted(rest, line_);
  }

  void read_comment(std::string_view mark, std::string_view rest) {
    if (mark == "#") entry_.comments.emplace_back(rest);
    if (mark == "#.") entry_.notes.emplace_back(rest);
    if (mark == "#," && rest.find("fuzzy") != std::string_view::npos) entry_.is_fuzzy = true;
    if (mark == "#|" && !rest.starts_with("msgctxt"))
      entry_.previous += unquoted(rest.substr(std::min(rest.find('"'), rest.size())), line_);
    // What came before an obsolete entry was its own.
    if (mark.starts_with("#~")) entry_ = {};
  }

  void finish_entry() {
    if (field_ != nullptr && field_ != &entry_.translation)
      throw PoError(line_, "The last entry has no msgstr.");
    if (std::exchange(field_, nullptr) != nullptr && !entry_.original.empty())
      return file_.entries.push_back(std::exchange(entry_, {}));
    for (const std::string& line : split(std::exchange(entry_, {}).translation, '\n')) {
      constexpr std::string_view name = "Language:";
      if (line.starts_with(name)) {
        file_.language = replace_all(lowercase(trim(line.substr(name.size()))), "_", "-");
      } else if (!line.empty() && !line.starts_with("Content-Type:")) {
        file_.header.push_back(line);
      }
    }
  }

  PoFile file_;
  PoEntry entry_;
  std::string* field_ = nullptr;
  int line_ = 0;
};

}  // namespace

PoFile read_po(std::string_view text) { return PoReader().read(text); }

std::string write_po(const PoFile& file) {
  Strings lines{"msgid \"\"", "msgstr \"\""};
  Strings header{"Language: " + file.language, "Content-Type: text/plain; charset=UTF-8"};
  append(header, file.header);
  for (const std::string& line : header) lines.push_back(in_quotes(line + "\n"));
  for (const PoEntry& entry : file.entries) {
    lines.emplace_back();
    for (const std::string& comment : entry.comments) lines.push_back("# " + comment);
    for (const std::string& note : entry.notes) lines.push_back("#. " + note);
    if (entry.is_fuzzy) lines.emplace_back("#, fuzzy");
    if (!entry.previous.empty()) lines.push_back("#| msgid " + in_quotes(entry.previous));
    if (!entry.context.empty()) lines.push_back("msgctxt " + in_quotes(entry.context));
    lines.push_back("msgid " + in_quotes(entry.original));
    lines.push_back("msgstr " + in_quotes(entry.translation));
  }
  return join(lines, "\n") + "\n";
}

}  // namespace earshot
