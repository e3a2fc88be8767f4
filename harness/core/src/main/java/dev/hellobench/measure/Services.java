package dev.hellobench.measure;

import static java.util.Objects.requireNonNull;

import dev.hellobench.host.HostException;
import dev.hellobench.host.process.ServerLog;
import dev.hellobench.host.process.TrialFolder;
import dev.hellobench.measure.http.Phases;
import dev.hellobench.measure.probe.ServiceProbe;
import dev.hellobench.measure.probe.ServiceUse;
import dev.hellobench.measure.server.RunningServer;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.measure.server.ServiceAddresses;
import dev.hellobench.text.Message;
import dev.hellobench.text.UsageException;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The running services of some servers. If one fails, so does every trial that follows. */
public final class Services implements AutoCloseable {
  private final ServicePlan plan;
  private final Map<String, TrialFolder> folders = new LinkedHashMap<>();
  private final Map<String, ServerInstance> running = new LinkedHashMap<>();
  private final Map<String, StallRelay> relays = new HashMap<>();
  private final Map<String, URI> addresses = new HashMap<>();
  private Optional<Message> failure = Optional.empty();

  /** Gives the folder in which the service of that name runs. */
  public interface Folders {
    TrialFolder of(String service) throws IOException;
  }

  Services(ServicePlan plan) {
    this.plan = plan;
  }

  /** Starts those of that trial. A failure is kept for {@link #requireAlive}. */
  public static Services start(TrialSetup setup, Folders folders) throws IOException {
    Services services = new Services(setup.services());
    try {
      for (ServerSpec service : setup.services().services()) {
        services.startUnlessFailed(setup, service, folders.of(service.name()));
      }
      return services;
    } catch (IOException | RuntimeException e) {
      services.close();
      throw e;
    }
  }

  private void startUnlessFailed(TrialSetup setup, ServerSpec service, TrialFolder folder)
      throws IOException {
    if (failure.isPresent()) {
      return;
    }
    folders.put(service.name(), folder);
    try {
      ServerInstance instance =
          new ServerInstance(Entry.of(setup.ofService(service), folder), this, folder);
      running.put(service.name(), instance);
      instance.pin(folder);
      URI address = instance.server().address();
      if (service.url().isPresent() && !instance.server().takesConnections()) {
        throw new TrialFailure("nothing listens at its URL. Start it, or correct the URL.");
      }
      if (plan.stalled().contains(service.name())) {
        StallRelay relay = StallRelay.start(setup, address, folder);
        relays.put(service.name(), relay);
        address = relay.address();
      }
      addresses.put(service.name(), address);
    } catch (TrialFailure e) {
      fail(service.name(), e.reason());
    } catch (UsageException e) {
      fail(service.name(), e.message());
    } catch (IOException e) {
      fail(
          service.name(),
          Message.of("the operating system reported an error: {0}", HostException.reasonOf(e)));
    }
  }

  private void fail(String name, Message reason) throws IOException {
    Message failed = Message.of("its service {0} failed: {1}", name, reason);
    List<String> log = ServerLog.excerpt(RunningServer.logIn(requireNonNull(folders.get(name))));
    failure =
        Optional.of(
            ServerLog.cause(log)
                .map(line -> Message.of("{0} The service's log says: '{1}'.", failed, line))
                .orElse(failed));
  }

  public synchronized void requireAlive() throws IOException, TrialFailure {
    for (Map.Entry<String, ServerInstance> service : running.entrySet()) {
      try {
        if (failure.isEmpty()) {
          service.getValue().server().requireAlive();
          if (relays.containsKey(service.getKey())) {
            relays.get(service.getKey()).requireAlive();
          }
        }
      } catch (TrialFailure e) {
        fail(service.getKey(), e.reason());
      }
    }
    if (failure.isPresent()) {
      throw new TrialFailure(failure.get());
    }
  }

  /** Whether they are the ones that this trial needs, and all still run. */
  boolean suit(TrialSetup setup) throws IOException {
    try {
      requireAlive();
      return plan.equals(setup.services());
    } catch (TrialFailure e) {
      return false;
    }
  }

  /** False if there are none, or if one was already running. */
  public boolean canAllBeStopped() {
    return !running.isEmpty()
        && plan.services().stream().allMatch(service -> service.url().isEmpty());
  }

  /** The server, with the addresses of the services in its command. */
  public ServerSpec fill(ServerSpec server) {
    return new ServiceAddresses(addresses).fill(server);
  }

  /** Call this as the load begins. */
  void planStalls(Phases phases) {
    for (int index = 0; index < phases.steps().size(); index++) {
      Phases.Phase phase = phases.steps().get(index);
      if (phase.stall().isPresent()) {
        requireNonNull(relays.get(phase.stall().get()))
            .stall(phases.startOf(index), phase.duration());
      }
    }
  }

  /** For each service whose process is known. */
  List<ServiceProbe> probes() {
    List<ServiceProbe> probes = new ArrayList<>();
    running.forEach(
        (name, instance) -> {
          int cores = instance.setup().serverCores();
          ServiceUse unused =
              new ServiceUse(
                  name,
                  Duration.ZERO,
                  Optional.empty(),
                  cores,
                  instance.setup().server().threadsToWaitOn(cores));
          Supplier<Duration> relayCpu =
              () ->
                  Optional.ofNullable(relays.get(name)).map(StallRelay::cpu).orElse(Duration.ZERO);
          instance
              .process()
              .processes()
              .ifPresent(known -> probes.add(new ServiceProbe(unused, known, relayCpu)));
        });
    return probes;
  }

  /** A trial keeps the commands and the log of each service. */
  void copyTo(TrialFolder trial) throws IOException {
    for (Map.Entry<String, TrialFolder> service : folders.entrySet()) {
      TrialFolder copy = trial.within(folderName(service.getKey()));
      if (!copy.folder().equals(service.getValue().folder())) {
        service.getValue().copyAllTo(copy);
      }
    }
  }

  public static String folderName(String service) {
    return "service-" + service.replaceAll("[^A-Za-z0-9.-]", "_");
  }

  @Override
  public void close() {
    relays.values().forEach(StallRelay::close);
    Parallel.all(List.copyOf(running.values()), ServerInstance::close);
  }
}
