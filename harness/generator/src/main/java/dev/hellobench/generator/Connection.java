package dev.hellobench.generator;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One simulated client, with at most one batch of requests under way. It connects again whenever it
 * has lost its link and has something to send.
 *
 * <pre>
 * free --send--> connecting --> awaiting answers --last answer, failure or timeout--> free
 * </pre>
 *
 * <p>After an answer that announces a close, it connects again and sends the rest of the batch.
 */
final class Connection {
  private final Worker worker;
  private final Client client;
  private final Tally tally;
  private final AnswerReader answer;
  private final Runnable onReady = this::onReady;

  private @Nullable Link link;
  private @Nullable Link parting;
  private boolean established;
  private int owedAnswers;
  private long dueNanos;
  private long sentNanos;
  private long receivedNanos = Long.MIN_VALUE;
  private long freeSinceNanos;
  private long firstAskedNanos = Long.MAX_VALUE;
  private boolean served;

  Connection(Worker worker, Client client, Tally tally, Line line) {
    this.worker = worker;
    this.client = client;
    this.tally = tally;
    this.answer =
        new AnswerReader(client.expectedBody(), client.question().asksForHeadAlone(), line);
  }

  /** Connects ahead of the load. If that fails, the first request tries again and is counted. */
  void prepare() {
    try {
      connect();
    } catch (IOException e) {
      drop();
    }
  }

  boolean isConnecting() {
    return link != null && !established;
  }

  boolean isBusy() {
    return owedAnswers > 0;
  }

  /** Whether part of what it is owed has come since then. */
  boolean isReceivingSince(long nanos) {
    return isBusy() && receivedNanos > Math.max(sentNanos, nanos);
  }

  void send(long due, long now) {
    tally.sent(client.pipeline(), worker.lateness().of(due, freeSinceNanos, now), now);
    owedAnswers = client.pipeline();
    dueNanos = due;
    sentNanos = now;
    firstAskedNanos = Math.min(firstAskedNanos, now);
    try {
      if (link == null) {
        connect();
      } else if (established) {
        link.write(worker.requests(owedAnswers));
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  void tick(long now) {
    closeParting(); // Its server may be waiting for us to close.
    enforceTimeout(now);
  }

  /** Counts what this client is still waiting for when the load is over. */
  void giveUp(long now) {
    if (isBusy()) {
      tally.unanswered(now - dueNanos, owedAnswers);
    }
    if (!served && firstAskedNanos <= now) {
      tally.neverServed((isBusy() ? now : freeSinceNanos) - firstAskedNanos);
    }
  }

  void close() {
    drop();
    closeParting();
  }

  /** Whether the batch under way has just been given up. */
  private boolean enforceTimeout(long now) {
    if (!isBusy() || now - sentNanos < client.timeout().toNanos()) {
      return false;
    }
    if (established) {
      fail(ErrorKind.TIMEOUT, "no answer within the timeout");
    } else {
      fail(ErrorKind.CONNECT, "no connection within the timeout");
    }
    return true;
  }

  private void connect() throws IOException {
    Link opened = worker.open();
    opened.onReady(onReady);
    link = opened;
    establish(opened); // On loopback it is connected already.
  }

  private void establish(Link connecting) throws IOException {
    established = connecting.establish();
    if (established) {
      tally.connected();
      if (isBusy()) {
        connecting.write(worker.requests(owedAnswers));
      }
    }
  }

  private void onReady() {
    Link ready = link;
    try {
      if (ready != null && established) {
        receive(ready);
      } else if (ready != null) {
        establish(ready);
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  private void receive(Link from) throws IOException {
    Inbox inbox = worker.inbox();
    boolean open = inbox.fillFrom(from);
    long now = worker.now();
    if (enforceTimeout(now)) {
      return;
    }
    if (inbox.length() > 0) {
      receivedNanos = now;
    }
    int position = 0;
    boolean reusable = true;
    while (isBusy() && reusable) {
      position = answer.read(inbox.bytes(), position, inbox.length());
      if (!open) {
        answer.endOfStream();
      }
      if (!answer.isComplete()) {
        break;
      }
      reusable = client.keepAlive() && answer.keepsAlive();
      countAnswer(owedAnswers == 1 && position < inbox.length(), now);
    }
    if (!reusable && isBusy() && position == inbox.length()) {
      // A server acts on no request behind the close that it announces: RFC 9112, section 9.6.
      part(from);
      connect();
    } else if (!open || position < inbox.length()) {
      fail(ErrorKind.RESET, "the server closed the connection before it had answered");
    } else if (!reusable) {
      part(from);
    }
  }

  private void countAnswer(boolean surplusBytes, long now) {
    long latencyNanos = now - dueNanos;
    if (!client.question().isRight(answer.status())) {
      tally.wrongAnswer(ErrorKind.STATUS, "status " + answer.status(), latencyNanos, now);
    } else if (surplusBytes && !client.question().toleratesSurplus()) {
      tally.wrongAnswer(ErrorKind.BODY, "more bytes than the answer announced", latencyNanos, now);
    } else if (!answer.hasRightBody()) {
      tally.wrongAnswer(ErrorKind.BODY, "another body than the expected one", latencyNanos, now);
    } else {
      tally.rightAnswer(latencyNanos, now);
    }
    served = true;
    answer.startOver();
    if (--owedAnswers == 0) {
      freeSinceNanos = now;
      worker.release(this);
    }
  }

  private void fail(IOException cause) {
    ErrorKind kind = established ? ErrorKind.RESET : ErrorKind.CONNECT;
    fail(
        cause instanceof MalformedAnswerException malformed ? malformed.kind() : kind,
        Objects.toString(cause.getMessage(), cause.toString()));
  }

  /** Drops the link. That is no error if nothing was owed, as when a server ends an idle one. */
  private void fail(ErrorKind kind, String reason) {
    drop();
    if (isBusy()) {
      freeSinceNanos = worker.now();
      tally.lost(kind, reason, owedAnswers, freeSinceNanos - dueNanos, freeSinceNanos);
      owedAnswers = 0;
      if (kind == ErrorKind.CONNECT) {
        worker.releaseLater(this);
      } else {
        worker.release(this);
      }
    }
  }

  /**
   * Lets the server close first, without waiting for it. The side that closes first holds the
   * socket in TIME_WAIT, and on our side that would use up the machine's ports within seconds.
   */
  private void part(Link finished) {
    closeParting();
    parting = finished;
    finished.onReady(this::closeParting);
    forgetLink();
  }

  private void closeParting() {
    if (parting != null) {
      parting.close();
      parting = null;
    }
  }

  private void drop() {
    if (link != null) {
      link.close();
    }
    forgetLink();
  }

  private void forgetLink() {
    link = null;
    established = false;
    answer.startOver();
  }
}
