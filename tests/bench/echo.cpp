// The least that a server could do: it sends back what it gets, with no event loop.

#include <netinet/in.h>
#include <netinet/tcp.h>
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

int main() {
  const int client = accept_one();
  std::array<char, 4096> buffer{};
  for (ssize_t size = 0; (size = read(client, buffer.data(), buffer.size())) > 0;) {
    require(write(client, buffer.data(), static_cast<size_t>(size)) == size, "answer");
  }
}
