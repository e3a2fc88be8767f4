package dev.hellobench.run;

import dev.hellobench.measure.server.ServerSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Splits servers into groups that can run at the same time. Each later group leaves room for one
 * server of the first, which is measured again as the reference.
 *
 * @param memoryBytes what the servers may take together
 */
record Groups(long memoryBytes) {
  // With more, a server's turns would lie too far apart.
  private static final int MOST_SERVERS = 16;

  /** A server, with the most memory that it takes. */
  record Member(ServerSpec server, long memoryBytes) {}

  /** The servers that have their trials in this group, and the reference that joins them. */
  record Group(List<String> servers, Optional<String> reference) {}

  /**
   * In the order given.
   *
   * @param measured those that already have a result in this round, as in a resumed run
   */
  List<Group> of(List<Member> pending, List<Member> measured) {
    List<Group> groups = new ArrayList<>();
    List<Member> left = new ArrayList<>(pending);
    Optional<Member> reference = referenceAmong(measured);
    while (!left.isEmpty()) {
      Optional<Member> joining = reference.filter(one -> fits(List.of(one), left.get(0)));
      List<Member> together = new ArrayList<>(joining.stream().toList());
      List<Member> own = new ArrayList<>();
      for (Member member : left) {
        if (own.isEmpty() || fits(together, member)) {
          together.add(member);
          own.add(member);
        }
      }
      left.removeAll(own);
      groups.add(new Group(own.stream().map(Groups::nameOf).toList(), joining.map(Groups::nameOf)));
      if (groups.size() == 1 && reference.isEmpty()) {
        reference = referenceAmong(own);
      }
    }
    return groups;
  }

  private boolean fits(List<Member> together, Member more) {
    return together.size() < MOST_SERVERS
        && together.stream().mapToLong(Member::memoryBytes).sum() + more.memoryBytes()
            <= memoryBytes
        && together.stream().noneMatch(member -> collide(member.server(), more.server()));
  }

  private static boolean collide(ServerSpec one, ServerSpec other) {
    return one.name().equals(other.name())
        || (one.port().isPresent() && one.port().equals(other.port()));
  }

  /** One that needs no fixed port, and is quick to warm up. */
  private static Optional<Member> referenceAmong(List<Member> members) {
    return members.stream()
        .min(
            Comparator.comparing((Member each) -> each.server().port().isPresent())
                .thenComparing(each -> each.server().model().closesByDefault())
                .thenComparing(each -> each.server().model().typicalWarmUp()));
  }

  private static String nameOf(Member member) {
    return member.server().name();
  }
}
