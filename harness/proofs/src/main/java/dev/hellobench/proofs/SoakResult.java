package dev.hellobench.proofs;

import java.util.ArrayList;
import java.util.List;

/** One server's soak, and the rule that judges it. */
record SoakResult(String server, int java, List<Sample> samples, long answered, long failed) {
  static final int FEWEST_SAMPLES = 4;

  record Sample(long seconds, long threads, long descriptors, long liveHeapKilobytes) {}

  /** The allowances cover compiler threads and the requests in progress. */
  enum Resource {
    THREADS("threads", 2),
    DESCRIPTORS("descriptors", 4),
    LIVE_HEAP("live heap", 128);

    private final String label;
    private final long allowance;

    Resource(String label, long allowance) {
      this.label = label;
      this.allowance = allowance;
    }

    long of(Sample sample) {
      return switch (this) {
        case THREADS -> sample.threads();
        case DESCRIPTORS -> sample.descriptors();
        case LIVE_HEAP -> sample.liveHeapKilobytes();
      };
    }
  }

  SoakResult {
    if (samples.size() < FEWEST_SAMPLES) {
      throw new IllegalArgumentException("The rule needs four samples, not " + samples.size());
    }
  }

  static String rule() {
    return ("The first quarter of the samples is warm-up. A figure is flat if its median in the"
            + " last quarter exceeds that in the second by at most %d threads, %d descriptors"
            + " or %d KB of live heap. A server passes if all three are flat and no request"
            + " failed.")
        .formatted(
            Resource.THREADS.allowance,
            Resource.DESCRIPTORS.allowance,
            Resource.LIVE_HEAP.allowance);
  }

  long early(Resource resource) {
    return medianOfQuarter(1, resource);
  }

  long late(Resource resource) {
    return medianOfQuarter(3, resource);
  }

  /** Empty if the server passes. */
  List<String> faults() {
    List<String> faults = new ArrayList<>();
    for (Resource resource : Resource.values()) {
      if (late(resource) - early(resource) > resource.allowance) {
        faults.add(resource.label + " grew");
      }
    }
    if (failed > 0) {
      faults.add("requests failed");
    } else if (answered == 0) {
      faults.add("nothing was answered");
    }
    return faults;
  }

  private long medianOfQuarter(int index, Resource resource) {
    long[] sorted =
        samples.subList(samples.size() * index / 4, samples.size() * (index + 1) / 4).stream()
            .mapToLong(resource::of)
            .sorted()
            .toArray();
    return sorted[sorted.length / 2];
  }
}
