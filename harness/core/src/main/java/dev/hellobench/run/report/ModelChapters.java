package dev.hellobench.run.report;

import static dev.hellobench.text.Messages.tr;

import dev.hellobench.measure.server.ServerModel;
import dev.hellobench.measure.server.ServerSpec;
import dev.hellobench.render.Block;
import dev.hellobench.render.Chapter;
import dev.hellobench.render.Format;
import dev.hellobench.render.Link;
import dev.hellobench.run.findings.Finding;
import dev.hellobench.suite.Plan;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * The picture and the source of each model that a finding names. They are part of the report, so
 * that its links still work when the page is mailed.
 */
record ModelChapters(Plan plan) {
  private static final int MOST_LINKS = 4;

  List<Link> linksOf(Finding finding) {
    return models(List.of(finding)).stream()
        .map(model -> Link.toChapter(title(model), title(model)))
        .toList();
  }

  List<Chapter> chapters(List<Finding> findings) {
    return models(findings).stream().map(ModelChapters::chapter).toList();
  }

  private List<ServerModel> models(List<Finding> findings) {
    return findings.stream()
        .flatMap(finding -> finding.servers().stream().limit(MOST_LINKS))
        .map(plan::server)
        .filter(server -> server.own().isEmpty())
        .map(ServerSpec::model)
        .filter(model -> ModelPicture.of(model.name()).isPresent())
        .distinct()
        .toList();
  }

  private static String title(ServerModel model) {
    return tr("How {0} works", model.name());
  }

  private static Chapter chapter(ServerModel model) {
    ModelPicture picture = ModelPicture.of(model.name()).orElseThrow();
    String file =
        "dev/hellobench/" + model.name().replace("-", "") + "/" + picture.mainClass() + ".java";
    String path = "servers/" + model.name() + "/src/main/java/" + file;
    return Chapter.of(
        Chapter.Kind.MODELS,
        title(model),
        Block.Only.wide(new Block.Log(picture.lines())),
        // A published summary.md must not change whenever someone edits a server.
        Block.Only.of(
            Format.MARKDOWN,
            Block.Paragraph.of(tr("Its source is in report.html, and in {0}.", path))),
        Block.Only.of(
            Format.HTML, Block.Folded.of(tr("Source: {0}", path), new Block.Log(source(path)))));
  }

  /** The build packs the servers' main files into the jar. */
  private static List<String> source(String path) {
    try (InputStream in = ModelChapters.class.getResourceAsStream(path)) {
      return in == null
          ? List.of()
          : new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
