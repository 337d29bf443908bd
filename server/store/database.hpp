#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace earshot {

/// Its message is SQLite's own, such as "database or disk is full".
struct DatabaseError : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Another connection holds a lock. The same call may work in a moment.
struct DatabaseBusy : DatabaseError {
  using DatabaseError::DatabaseError;
};

/// Bytes to bind as a blob, not as text.
struct Blob {
  std::string_view bytes;
};

/// One run of a prepared statement. What is bound must outlive it.
class Query {
 public:
  explicit Query(sqlite3_stmt* statement) : statement_(statement) {}
  /// False once there are no more rows.
  bool next();
  std::int64_t number(int column) const;
  std::string text(int column) const;

  void bind(int place, std::int64_t number);
  void bind(int place, std::string_view text);
  void bind(int place, Blob blob);

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };
  std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

/// A connection to SQLite. SQL is only ever a literal; values are only ever bound.
class Database {
 public:
  enum class Access : std::uint8_t { write, read };
  explicit Database(const std::filesystem::path& file, Access access = Access::write);
  /// A database in memory, which is empty.
  Database();

  template <class... Values>
  Query query(const char* sql, const Values&... values) {
    Query prepared(prepare(sql));
    [[maybe_unused]] int place = 0;
    (prepared.bind(++place, values), ...);
    return prepared;
  }

  /// Returns how many rows changed.
  template <class... Values>
  int run(const char* sql, const Values&... values) {
    query(sql, values...).next();
    return changes();
  }

  /// The first column of the first row, or 0 if there is none.
  template <class... Values>
  std::int64_t number(const char* sql, const Values&... values) {
    Query row = query(sql, values...);
    return row.next() ? row.number(0) : 0;
  }

  /// Several statements, with no values.
  void run_script(const char* sql);
  void roll_back() noexcept;
  /// Waits ten times as long for a lock as a player could be asked to.
  void be_patient();
  /// Shuts out every other connection, until this one closes. Throws DatabaseBusy if there is one.
  void claim();
  /// Keeps `pages` at the length of the write-ahead log after each commit. This takes the place of
  /// SQLite's own checkpoints.
  void watch_log(int& pages);
  /// Replaces all that this database holds.
  void copy_from(Database& source);
  /// Copies the write-ahead log into the database, as far as readers allow. `guard` is another
  /// connection to the same file.
  void checkpoint(Database& guard);

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };
  void open(const char* name, int flags);
  sqlite3_stmt* prepare(const char* sql);
  int changes() const;

  std::unique_ptr<sqlite3, Close> connection_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> prepared_;
};

/// Rolls back unless it is committed.
class Transaction {
 public:
  enum class Purpose : std::uint8_t { reading, writing };
  Transaction(Database& database, Purpose purpose) : database_(database) {
    database.run(purpose == Purpose::writing ? "BEGIN IMMEDIATE" : "BEGIN");
  }
  ~Transaction() { database_.roll_back(); }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  void commit() { database_.run("COMMIT"); }

 private:
  Database& database_;
};

}  // namespace earshot
