package dev.hellobench.host.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class MachineTest {
  private static List<String> problems(List<MachineCheck> findings) {
    return findings.stream()
        .filter(finding -> !finding.name().equals("ulimit -n"))
        .flatMap(finding -> finding.problem().stream())
        .toList();
  }

  private static Function<String, Optional<String>> sysctl(Map<String, String> values) {
    return key -> Optional.ofNullable(values.get(key));
  }

  @Test
  void pinningStaysWithinAContainersCoresAndQuota() {
    assertThat(Cores.split(Cores.parseList("\t4-9,12\n"), 4, core -> core))
        .contains(new Pinning(List.of(4, 5), List.of(6, 7)));
    assertThat(Cores.split(List.of(0, 1, 2, 3), 1, core -> core)).isEmpty();
  }

  @Test
  void twoThreadsOfOneCoreStayOnOneSide() {
    assertThat(Cores.split(Cores.parseList("0-3"), 4, core -> core % 2))
        .contains(new Pinning(List.of(0, 2), List.of(1, 3)));
    assertThat(Cores.split(Cores.parseList("0-5"), 6, core -> core % 3))
        .contains(new Pinning(List.of(0, 3), List.of(1, 4, 2, 5)));
  }

  @Test
  void linuxDefaultsAreNoProblemAndEachLowLimitHasItsRemedy() {
    assertThat(
            problems(
                Limits.linux(
                    sysctl(
                        Map.of(
                            "net.core.somaxconn",
                            "4096",
                            "net.ipv4.ip_local_port_range",
                            "32768\t60999",
                            "net.ipv4.tcp_tw_reuse",
                            "2")))))
        .isEmpty();
    assertThat(
            problems(
                Limits.linux(
                    sysctl(
                        Map.of(
                            "net.core.somaxconn",
                            "128",
                            "net.ipv4.ip_local_port_range",
                            "60000 60999",
                            "net.ipv4.tcp_tw_reuse",
                            "0")))))
        .hasSize(3)
        .allMatch(problem -> problem.contains("sudo sysctl -w net."));
  }

  @Test
  void aLimitThatCannotBeReadIsUnknown() {
    assertThat(Limits.macos(sysctl(Map.of())).stream().skip(1))
        .allMatch(finding -> finding.value().equals("unknown"));
  }

  @Test
  void windowsLimitsAreReadInAnyLanguage() {
    List<MachineCheck> findings =
        Limits.windows(
            "协议 tcp 动态端口范围\r\n-----\r\n启动端口 : 49152\r\n端口数 : 16384\r\n",
            "    TcpTimedWaitDelay    REG_DWORD    0x1e\r\n");
    assertThat(findings).extracting(MachineCheck::value).containsExactly("49152-65535", "30 s");
    assertThat(problems(findings))
        .singleElement()
        .asString()
        .contains("netsh int ipv4 set dynamicport");
  }
}
