// The least that a server could do: it sends back what it gets, with no event loop.
// Given a database file, it first makes one small commit, with the settings of the game's store.

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sqlite3.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>

namespace {

void require(bool worked, const char* what) {
  if (worked) return;
  std::fprintf(stderr, "The echo server could not %s.\n", what);
  std::exit(1);
}

sqlite3_stmt* prepare_commit(const char* file) {
  sqlite3* database = nullptr;
  sqlite3_stmt* commit = nullptr;
  require(sqlite3_open(file, &database) == SQLITE_OK &&
              sqlite3_exec(database,
                           "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                           "CREATE TABLE turns (count INTEGER); INSERT INTO turns VALUES (0)",
                           nullptr, nullptr, nullptr) == SQLITE_OK &&
              sqlite3_prepare_v2(database, "UPDATE turns SET count = count + 1", -1, &commit,
                                 nullptr) == SQLITE_OK,
          "make its database");
  return commit;
}

int accept_one() {
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  require(bind(listener, generic, size) == 0 && listen(listener, 1) == 0 &&
              getsockname(listener, generic, &size) == 0,
          "listen");
  std::printf("Port %d\n", ntohs(address.sin_port));
  std::fflush(stdout);
  const int client = accept(listener, nullptr, nullptr);
  const int on = 1;
  require(setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0, "accept");
  return client;
}

}  // namespace

int main(int count, char** arguments) {
  sqlite3_stmt* commit = count > 1 ? prepare_commit(arguments[1]) : nullptr;
  const int client = accept_one();
  std::array<char, 4096> buffer{};
  for (ssize_t size = 0; (size = read(client, buffer.data(), buffer.size())) > 0;) {
    if (commit != nullptr)
      require(sqlite3_step(commit) == SQLITE_DONE && sqlite3_reset(commit) == SQLITE_OK, "commit");
    require(write(client, buffer.data(), static_cast<size_t>(size)) == size, "answer");
  }
}
