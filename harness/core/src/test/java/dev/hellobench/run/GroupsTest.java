package dev.hellobench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.run.Groups.Group;
import dev.hellobench.run.Groups.Member;
import dev.hellobench.suite.Catalogue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GroupsTest {
  private static Member member(String name, Integer port) {
    return new Member(
        new ServerSpec(
            name,
            Catalogue.servers().get("netty"),
            List.of(),
            List.of(),
            Optional.ofNullable(port),
            false,
            Optional.empty()),
        100);
  }

  private static List<Member> members(String... names) {
    return Stream.of(names).map(name -> member(name, null)).toList();
  }

  private static Group group(String reference, String... servers) {
    return new Group(List.of(servers), Optional.ofNullable(reference));
  }

  @Test
  void serversThatFitRunTogether() {
    assertThat(new Groups(300).of(members("a", "b", "c"), List.of()))
        .containsExactly(group(null, "a", "b", "c"));
  }

  @Test
  void whereMemoryIsShortLaterGroupsLeaveRoomForTheReference() {
    assertThat(new Groups(300).of(members("a", "b", "c", "d", "e", "f"), List.of()))
        .containsExactly(group(null, "a", "b", "c"), group("a", "d", "e"), group("a", "f"));
  }

  @Test
  void withRoomForNoneEachRunsAlone() {
    assertThat(new Groups(0).of(members("a", "b"), List.of()))
        .containsExactly(group(null, "a"), group(null, "b"));
  }

  @Test
  void serversWithOnePortShareAReferenceThatNeedsNone() {
    assertThat(
            new Groups(1000)
                .of(List.of(member("a", 80), member("b", 80), member("c", null)), List.of()))
        .containsExactly(group(null, "a", "c"), group("c", "b"));
    assertThat(new Groups(1000).of(List.of(member("a", 80), member("b", 80)), List.of()))
        .containsExactly(group(null, "a"), group(null, "b"));
  }

  @Test
  void aResumedRoundTakesAMeasuredServerAsItsReference() {
    assertThat(new Groups(1000).of(members("b", "c"), members("a")))
        .containsExactly(group("a", "b", "c"));
  }
}
