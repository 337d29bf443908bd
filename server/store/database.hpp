#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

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

  /// As `run`, and as surely committed. But it leaves a read open, so that the next such call takes
  /// one lock, not three. That holds back checkpoints until `end_read` or any other statement.
  template <class... Values>
  int run_in_series(const char* sql, const Values&... values) {
    // SQLite does not let a reader wait for the write lock.
    if (waits_) return run(sql, values...);
    try {
      Query read = take_open_read();
      const int changed = run(sql, values...);
      open_read_ = std::move(read);
      return changed;
    } catch (const DatabaseBusy&) {
      // Another program may only have written since the read began.
      return run(sql, values...);
    }
  }
  void end_read() { open_read_.reset(); }

  /// The first column of the first row, or 0 if there is none.
  template <class... Values>
  std::int64_t number(const char* sql, const Values&... values) {
    Query row = query(sql, values...);
    return row.next() ? row.number(0) : 0;
  }

  /// Several statements, with no values.
  void run_script(const char* sql);
  void roll_back() noexcept;
  /// From now on a lock throws DatabaseBusy at once.
  void never_wait();
  /// Keeps `pages` at the length of the write-ahead log after each commit. This takes the place of
  /// SQLite's own checkpoints.
  void watch_log(int& pages);
  /// Replaces all that this database holds.
  void copy_from(Database& source);

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };
  void open(const char* name, int flags);
  sqlite3_stmt* prepare(const char* sql);
  int changes() const;
  Query take_open_read();

  std::unique_ptr<sqlite3, Close> connection_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> prepared_;
  std::optional<Query> open_read_;
  bool waits_ = true;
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
