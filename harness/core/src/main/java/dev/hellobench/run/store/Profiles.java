package dev.hellobench.run.store;

import dev.hellobench.measure.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** The {@code profiles} of a run's folder. */
public record Profiles(RunFolder run) {
  private static final String FILE = "profile.json";

  /** Removes what an unfinished profile has left. */
  public void discard(Trial trial) throws IOException {
    run.stored().files().deleteAll(Profile.folderOf(trial));
  }

  public Path folderFor(Trial trial) throws IOException {
    return Files.createDirectories(run.path().resolve(Profile.folderOf(trial)));
  }

  public void save(Profile profile) throws IOException {
    run.stored().files().keep(Profile.folderOf(profile.trial()) + "/" + FILE, profile);
  }

  public List<Profile> read() throws IOException {
    List<Profile> profiles =
        run.stored()
            .readEach(
                "profiles", FILE, Profile.class, profile -> Profile.folderOf(profile.trial()));
    profiles.sort(Comparator.comparing(profile -> profile.trial().server()));
    return profiles;
  }
}
