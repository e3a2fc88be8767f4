package dev.hellobench.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Takes a step for several servers at the same time, and returns when all are done. */
final class Parallel {
  // More would only slow each other down, and sshd refuses too many logins at once.
  private static final int PROGRAMS_AT_ONCE = 4;

  // These threads never end: Linux kills a baseline when the thread that started it does.
  private static final Executor THREADS =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          Long.MAX_VALUE,
          TimeUnit.NANOSECONDS,
          new SynchronousQueue<>(),
          Parallel::daemon);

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
    Semaphore free = new Semaphore(atOnce);
    List<CompletableFuture<?>> steps = new ArrayList<>();
    for (T subject : subjects) {
      free.acquireUninterruptibly();
      steps.add(
          CompletableFuture.runAsync(() -> step.accept(subject), THREADS)
              .whenComplete((result, failure) -> free.release()));
    }
    CompletableFuture.allOf(steps.toArray(CompletableFuture<?>[]::new)).join();
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    return thread;
  }
}
