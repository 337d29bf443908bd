#include "server/store/database.hpp"

#include <sqlite3.h>

namespace earshot {
namespace {

/// SQLite's own wait tries ever less often, and so may miss every gap between a busy server's
/// commits.
template <int Seconds>
int wait_for_lock(void* /*unused*/, int tries) {
  sqlite3_sleep(1);
  return tries < Seconds * 1000 ? 1 : 0;
}

void expect_ok(sqlite3* connection, int status) {
  if (status == SQLITE_BUSY) throw DatabaseBusy(sqlite3_errmsg(connection));
  if (status != SQLITE_OK) throw DatabaseError(sqlite3_errmsg(connection));
}

}  // namespace

void Query::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }
void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

bool Query::next() {
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE)
    expect_ok(sqlite3_db_handle(statement_.get()), status);
  return status == SQLITE_ROW;
}

std::int64_t Query::number(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string Query::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return bytes == nullptr
             ? std::string()
             : std::string(bytes,
                           static_cast<size_t>(sqlite3_column_bytes(statement_.get(), column)));
}

void Query::bind(int place, std::int64_t number) {
  expect_ok(sqlite3_db_handle(statement_.get()),
            sqlite3_bind_int64(statement_.get(), place, number));
}

void Query::bind(int place, std::string_view text) {
  expect_ok(sqlite3_db_handle(statement_.get()),
            sqlite3_bind_text64(statement_.get(), place, text.data(), text.size(), SQLITE_STATIC,
                                SQLITE_UTF8));
}

void Query::bind(int place, Blob blob) {
  expect_ok(sqlite3_db_handle(statement_.get()),
            sqlite3_bind_blob64(statement_.get(), place, blob.bytes.data(), blob.bytes.size(),
                                SQLITE_STATIC));
}

Database::Database(const std::filesystem::path& file, Access access) {
  open(std::filesystem::absolute(file).string().c_str(),
       access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
}

Database::Database() { open(":memory:", SQLITE_OPEN_READWRITE); }

void Database::open(const char* name, int flags) {
  sqlite3* opened = nullptr;
  // No connection is ever used by two threads at once.
  const int status = sqlite3_open_v2(name, &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(opened);
  expect_ok(opened, status);
  sqlite3_busy_handler(opened, wait_for_lock<2>, nullptr);
}

void Database::be_patient() { sqlite3_busy_handler(connection_.get(), wait_for_lock<20>, nullptr); }

void Database::claim() { run_script("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT"); }

void Database::watch_log(int& pages) {
  const auto note = [](void* kept, sqlite3*, const char*, int length) {
    *static_cast<int*>(kept) = length;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(connection_.get(), note, &pages);
}

void Database::copy_from(Database& source) {
  sqlite3_backup* copy =
      sqlite3_backup_init(connection_.get(), "main", source.connection_.get(), "main");
  if (copy == nullptr) throw DatabaseError(sqlite3_errmsg(connection_.get()));
  const int status = sqlite3_backup_step(copy, -1);
  sqlite3_backup_finish(copy);
  if (status != SQLITE_DONE) throw DatabaseError(sqlite3_errstr(status));
}

// SQLite's WAL-reset bug (sqlite.org/wal.html, in versions up to 3.51.2) loses commits if another
// program starts the log over during a checkpoint. So a reader is held meanwhile. If the log has
// pages left to copy, that reader holds a mark in it, and no program can start it over. If not, it
// holds the database file itself, and the checkpoint can copy and record nothing.
void Database::checkpoint(Database& guard) {
  const Transaction held(guard, Transaction::Purpose::reading);
  // A transaction takes its lock at its first read.
  guard.number("PRAGMA user_version");
  number("PRAGMA wal_checkpoint(PASSIVE)");
}

sqlite3_stmt* Database::prepare(const char* sql) {
  auto& statement = prepared_[sql];
  if (!statement) {
    sqlite3_stmt* made = nullptr;
    expect_ok(connection_.get(), sqlite3_prepare_v3(connection_.get(), sql, -1,
                                                    SQLITE_PREPARE_PERSISTENT, &made, nullptr));
    statement.reset(made);
  }
  return statement.get();
}

int Database::changes() const { return sqlite3_changes(connection_.get()); }

void Database::run_script(const char* sql) {
  expect_ok(connection_.get(), sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::roll_back() noexcept {
  if (sqlite3_get_autocommit(connection_.get()) == 0)
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace earshot
