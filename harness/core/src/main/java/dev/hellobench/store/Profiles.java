package dev.hellobench.store;

import dev.hellobench.model.Json;
import dev.hellobench.model.Profile;
import dev.hellobench.model.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The {@code profiles} of a run's folder. */
public record Profiles(RunFolder run) {
  private static final String FILE = "profile.json";

  public Path folderFor(Trial trial) throws IOException {
    return Files.createDirectories(run.path().resolve(Profile.folderOf(trial)));
  }

  public void save(Profile profile) throws IOException {
    folderFor(profile.trial());
    run.write(Profile.folderOf(profile.trial()) + "/" + FILE, Json.write(profile));
  }

  public List<Profile> read() throws IOException {
    List<Profile> profiles = new ArrayList<>();
    Path all = run.path().resolve("profiles");
    if (Files.isDirectory(all)) {
      try (Stream<Path> folders = Files.list(all)) {
        for (Path file :
            folders.map(folder -> folder.resolve(FILE)).filter(Files::exists).toList()) {
          profiles.add(RunFolder.read(file, Profile.class));
        }
      }
    }
    profiles.sort(Comparator.comparing(profile -> profile.trial().server()));
    return profiles;
  }
}
