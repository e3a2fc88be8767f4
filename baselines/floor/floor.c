/*
 * The floor: the cost of a request when the server only reads and writes.
 *
 * It does not parse HTTP. It sends one fixed response for each empty line, whatever came
 * before it. The harness compiles it with: cc -O2 -o target/floor floor.c
 */
#define _GNU_SOURCE
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#define ANSWER                              \
  "HTTP/1.1 200 OK\r\n"                     \
  "Content-Type: text/plain\r\n"            \
  "Content-Length: 13\r\n"                  \
  "Date: Thu, 01 Jan 1970 00:00:00 GMT\r\n" \
  "\r\n"                                    \
  "Hello, World!"
#define ANSWER_BYTES (sizeof ANSWER - 1)
#define READ_BYTES 16384
#define MAX_ANSWERS (READ_BYTES / 2 + 1)
#define EVENTS 1024

struct client {
  int socket;
  size_t line_bytes; /* bytes read so far of an incomplete line */
};

static char answers[MAX_ANSWERS * ANSWER_BYTES];

static void require(int succeeded, const char *step) {
  if (!succeeded) {
    perror(step);
    exit(2);
  }
}

static int listen_on(int port) {
  struct sockaddr_in address = {
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  socklen_t size = sizeof address;
  int yes = 1;
  int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes); /* Clients inherit it. */
  require(bind(listener, (struct sockaddr *)&address, size) == 0, "Cannot start floor");
  require(listen(listener, 4096) == 0, "Cannot start floor");
  getsockname(listener, (struct sockaddr *)&address, &size);
  printf("listening on http://127.0.0.1:%d\n", ntohs(address.sin_port));
  fflush(stdout);
  return listener;
}

static void accept_clients(int epoll, int listener) {
  /* A client's socket blocks, so a large batch is sent whole. It is read only when it is ready. */
  for (int accepted; (accepted = accept(listener, NULL, NULL)) >= 0;) {
    struct client *client = calloc(1, sizeof *client);
    require(client != NULL, "floor");
    client->socket = accepted;
    epoll_ctl(epoll, EPOLL_CTL_ADD, accepted, &(struct epoll_event){EPOLLIN, {.ptr = client}});
  }
}

/* An empty line holds only its carriage return. */
static size_t count_empty_lines(struct client *client, const char *from, const char *end) {
  size_t count = 0;
  for (const char *feed; (feed = memchr(from, '\n', end - from)) != NULL; from = feed + 1) {
    count += client->line_bytes + (feed - from) == 1;
    client->line_bytes = 0;
  }
  client->line_bytes += end - from;
  return count;
}

static void answer(struct client *client) {
  static char input[READ_BYTES];
  ssize_t received = recv(client->socket, input, sizeof input, 0);
  if (received > 0) {
    size_t bytes = ANSWER_BYTES * count_empty_lines(client, input, input + received);
    if (bytes == 0 || send(client->socket, answers, bytes, MSG_NOSIGNAL) == (ssize_t)bytes) {
      return;
    }
  }
  close(client->socket);
  free(client);
}

int main(int count, char **arguments) {
  if (count != 3 || strcmp(arguments[1], "--port") != 0) {
    fputs("Usage: floor --port N\n", stderr);
    return 2;
  }
  for (size_t i = 0; i < MAX_ANSWERS; i++) {
    memcpy(answers + i * ANSWER_BYTES, ANSWER, ANSWER_BYTES);
  }
  int epoll = epoll_create1(0);
  require(epoll >= 0, "Cannot start floor");
  int listener = listen_on(atoi(arguments[2]));
  epoll_ctl(epoll, EPOLL_CTL_ADD, listener, &(struct epoll_event){EPOLLIN, {.ptr = NULL}});

  struct epoll_event events[EVENTS];
  while (1) {
    int ready = epoll_wait(epoll, events, EVENTS, -1);
    for (int i = 0; i < ready; i++) {
      if (events[i].data.ptr == NULL) {
        accept_clients(epoll, listener);
      } else {
        answer(events[i].data.ptr);
      }
    }
  }
}
