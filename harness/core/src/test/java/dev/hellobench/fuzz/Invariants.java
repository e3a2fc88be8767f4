package dev.hellobench.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.load.LoadResult;
import java.lang.reflect.RecordComponent;
import java.util.Map;
import java.util.Optional;

/** What holds for all figures that a parser accepts. */
public final class Invariants {
  private Invariants() {}

  /** Nothing in it is null, and every number is finite and not negative. */
  public static void check(Object value) {
    check("the result", value);
  }

  private static void check(String name, Object value) {
    if (value == null) {
      throw new AssertionError(name + " is null");
    } else if (value instanceof Number number) {
      assertThat(number.doubleValue()).as(name).isFinite().isNotNegative();
    } else if (value instanceof Optional<?> optional) {
      optional.ifPresent(known -> check(name, known));
    } else if (value instanceof Iterable<?> items) {
      items.forEach(item -> check(name, item));
    } else if (value instanceof Map<?, ?> map) {
      check(name, map.values());
    } else if (value instanceof Record record) {
      checkParts(record);
    }
    if (value instanceof LoadResult load) {
      assertThat(load.ok()).as("ok").isLessThanOrEqualTo(load.completed());
      check("okRps", load.okRps());
    }
  }

  private static void checkParts(Record record) {
    for (RecordComponent part : record.getClass().getRecordComponents()) {
      try {
        check(part.getName(), part.getAccessor().invoke(record));
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
