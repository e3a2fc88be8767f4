package dev.hellobench.measure.load.jmeter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hellobench.host.Host;
import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.http.Scenario;
import dev.hellobench.measure.load.LoadTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JMeterTest {
  @TempDir Path folder;

  private Path create(String file) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    return Files.createFile(folder.resolve(file));
  }

  private static Scenario pipelining(int depth) {
    return Scenario.of("test", "", "/").change().pipeline(depth).build();
  }

  @Test
  void theUsersOwnJMeterComesBeforeOurs() throws Exception {
    Path ours = create("harness/jmeter/target/jmeter.jar");
    Path theirs = create("own/bin/ApacheJMeter.jar");

    assertThat(new JMeter(null).installation().find(folder, Host.local())).contains(ours);
    assertThat(new JMeter("").installation().find(folder, Host.local())).contains(ours);
    assertThat(
            new JMeter(folder.resolve("own").toString()).installation().find(folder, Host.local()))
        .contains(theirs);
  }

  @Test
  void aJMeterHomeWithoutJMeterIsNamedAndOursDoesNotStandIn() throws Exception {
    create("harness/jmeter/target/jmeter.jar");
    JMeter jmeter = new JMeter(folder.toString());

    assertThat(jmeter.installation().find(folder, Host.local())).isEmpty();
    assertThat(LoadTools.notInstalled(jmeter, Host.local()).english())
        .contains("JMETER_HOME is '" + folder, "unset it");
  }

  @Test
  void itRefusesPipeliningAndTooManyThreads() {
    JMeter jmeter = new JMeter(null);
    assertThat(jmeter.capabilities().obstacle("jmeter", pipelining(1), 1000)).isEmpty();
    assertThat(
            jmeter.capabilities().obstacle("jmeter", pipelining(1), 1001).orElseThrow().english())
        .contains("at most 1000");
    assertThat(jmeter.capabilities().obstacle("jmeter", pipelining(2), 1).orElseThrow().english())
        .contains("cannot pipeline");
  }

  @Test
  void theSamplesOfAJMeterThatDiedAreNoResult() throws Exception {
    TrialFolder trialFolder = new TrialFolder(folder, new ChildProcesses());
    Files.writeString(folder.resolve("load.jtl"), "timeStamp,elapsed,success\n1000,5,true\n");

    trialFolder.save("load", "Starting standalone test\n");
    assertThatThrownBy(() -> new JMeter(null).read(trialFolder, "load"))
        .hasMessageContaining("did not finish");

    trialFolder.save("load", "Starting standalone test\n... end of run\n");
    assertThat(new JMeter(null).read(trialFolder, "load").ok()).isEqualTo(1);
  }
}
