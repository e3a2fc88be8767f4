package dev.hellobench.measure;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Takes a step for several servers at the same time, and returns when all are done. */
final class Parallel {
  // More would only slow each other down, and sshd refuses too many logins at once.
  private static final int PROGRAMS_AT_ONCE = 4;

  private Parallel() {}

  /** For a step that mostly waits. */
  static <T> void all(List<T> subjects, Consumer<T> step) {
    run(subjects, step, Math.max(1, subjects.size()));
  }

  /** For a step that starts programs. */
  static <T> void aFewAtOnce(List<T> subjects, Consumer<T> step) {
    run(subjects, step, PROGRAMS_AT_ONCE);
  }

  private static <T> void run(List<T> subjects, Consumer<T> step, int atOnce) {
    ExecutorService threads = Executors.newFixedThreadPool(atOnce);
    try {
      CompletableFuture.allOf(
              subjects.stream()
                  .map(each -> CompletableFuture.runAsync(() -> step.accept(each), threads))
                  .toArray(CompletableFuture<?>[]::new))
          .join();
    } finally {
      threads.shutdown();
    }
  }
}
