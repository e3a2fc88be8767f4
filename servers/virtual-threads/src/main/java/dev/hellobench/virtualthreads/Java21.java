package dev.hellobench.virtualthreads;

import dev.hellobench.common.launch.JavaRequirement;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Calls Java 21 by reflection, so that this module still builds on JDK 17. */
final class Java21 {
  private Java21() {}

  /** On Java 21 you would write {@code Executors.newVirtualThreadPerTaskExecutor()}. */
  static ExecutorService newVirtualThreadPerTaskExecutor() {
    JavaRequirement.atLeast(21);
    try {
      return (ExecutorService)
          Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Java 21 has virtual threads", e);
    }
  }
}
