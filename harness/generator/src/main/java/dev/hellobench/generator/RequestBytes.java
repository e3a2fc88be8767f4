package dev.hellobench.generator;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A batch of equal requests, ready to be written. Each thread has its own. */
final class RequestBytes {
  private static final int LARGEST_COPIED_BODY = 16 * 1024;

  private final ByteBuffer batch;
  private final int bytesEach;
  // A large body exists only once, and is written after each head.
  private final @Nullable ByteBuffer sharedBody;

  RequestBytes(byte[] head, Optional<ByteBuffer> body, int pipeline) {
    ByteBuffer copied =
        body.filter(bytes -> bytes.remaining() <= LARGEST_COPIED_BODY)
            .orElse(ByteBuffer.allocate(0));
    sharedBody = body.filter(bytes -> bytes.remaining() > LARGEST_COPIED_BODY).orElse(null);
    bytesEach = head.length + copied.remaining();
    batch = ByteBuffer.allocateDirect(bytesEach * pipeline);
    for (int count = 0; count < pipeline; count++) {
      batch.put(head).put(copied.duplicate());
    }
  }

  /** Writes that many requests, up to a whole batch. */
  void writeTo(Link link, int count) throws IOException {
    if (sharedBody == null) {
      link.write(batch.limit(count * bytesEach).rewind());
      return;
    }
    for (int written = 0; written < count; written++) {
      link.write(batch.limit(bytesEach).rewind());
      link.write(sharedBody.duplicate());
    }
  }
}
