package dev.hellobench.nioreactor;

import dev.hellobench.common.http.Responder;
import dev.hellobench.common.http.Response;
import dev.hellobench.common.http.Response.Then;
import dev.hellobench.common.http.ResponseBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;

/**
 * One client's connection, as a state machine that never blocks.
 *
 * <pre>
 *   READING --request--> [SLEEPING --timer-->] [WRITING --all sent-->] READING
 *                                                                 or [DRAINING -->] closed
 * </pre>
 *
 * <p>It does not read while it sleeps or writes. That keeps pipelined responses in order. It also
 * stops a client that sends without reading from filling our heap.
 */
final class Connection {
  private static final int READ_BYTES = 2048;

  private enum State {
    READING(SelectionKey.OP_READ),
    SLEEPING(0),
    WRITING(SelectionKey.OP_WRITE),
    DRAINING(SelectionKey.OP_READ),
    CLOSED(0);

    private final int interest;

    State(int interest) {
      this.interest = interest;
    }
  }

  private final SelectionKey key;
  private final SocketChannel channel;
  private final Responder responder;
  private final Timers timers;
  private final ByteBuffer input = ByteBuffer.allocate(READ_BYTES).limit(0);
  private final ResponseBuffer output = new ResponseBuffer();
  private Then afterOutput = Then.KEEP_OPEN;
  private State state = State.READING;
  private long lastActiveNanos = System.nanoTime();

  Connection(SelectionKey key, Responder responder, Timers timers) {
    this.key = key;
    this.channel = (SocketChannel) key.channel();
    this.responder = responder;
    this.timers = timers;
  }

  /** Called when the socket is ready for the read or write that this state waits for. */
  void onReady() {
    if (state != State.WRITING) {
      read();
    }
    if (state == State.READING || state == State.WRITING) {
      answerWhatHasArrived();
    }
  }

  void closeIfIdleSince(long cutoffNanos) {
    if (state != State.SLEEPING && lastActiveNanos - cutoffNanos < 0) {
      close();
    }
  }

  private void read() {
    try {
      if (channel.read(input.clear()) < 0) {
        close();
      }
      input.flip();
    } catch (IOException clientIsGone) {
      close();
    }
  }

  /** Collects the responses that are ready, and sends them with one write. */
  private void answerWhatHasArrived() {
    lastActiveNanos = System.nanoTime();
    while (state != State.SLEEPING && afterOutput.keepsOpen() && input.hasRemaining()) {
      Response response = responder.next(input);
      if (response != null && response.answer().isDelayed()) {
        state = State.SLEEPING;
        timers.schedule(response.answer().delay(), () -> wakeUp(response));
      } else if (response != null) {
        queue(response);
      }
    }
    write();
    if (state != State.CLOSED && key.interestOps() != state.interest) {
      key.interestOps(state.interest);
    }
  }

  private void wakeUp(Response response) {
    if (state == State.SLEEPING) {
      state = State.WRITING;
      queue(response);
      answerWhatHasArrived();
    }
  }

  private void queue(Response response) {
    output.add(response);
    afterOutput = response.then();
  }

  private void write() {
    try {
      boolean allSent = output.trySendTo(channel);
      if (state == State.SLEEPING) {
        return; // Unsent bytes go out with the delayed response.
      }
      if (!allSent) {
        state = State.WRITING; // The socket's buffer is full. Wait until it has room.
      } else if (afterOutput.keepsOpen()) {
        state = State.READING;
      } else if (afterOutput == Then.DRAIN_AND_CLOSE) {
        channel.shutdownOutput();
        state = State.DRAINING;
      } else {
        close();
      }
    } catch (IOException clientIsGone) {
      close();
    }
  }

  private void close() {
    state = State.CLOSED;
    close(channel);
  }

  static void close(SocketChannel channel) {
    try {
      channel.close();
    } catch (IOException e) {
      // The file descriptor is released anyway.
    }
  }
}
