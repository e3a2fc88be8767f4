package dev.hellobench.measure;

import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerSpec;
import java.io.IOException;

/** A server that is to be measured under one load, and the folder for the raw output. */
public record Entry(String name, TrialSetup setup, TrialFolder trialFolder, Starter starter) {
  /** Starts the server in that folder. Its entry has the addresses of its services by now. */
  public interface Starter {
    RunningServer start(ServerSpec server, TrialFolder folder) throws IOException, TrialFailure;
  }

  public static Entry of(TrialSetup setup, TrialFolder trialFolder) {
    return new Entry(
        setup.server().name(),
        setup,
        trialFolder,
        (server, folder) -> setup.launcher().start(server, setup.page(), folder));
  }
}
