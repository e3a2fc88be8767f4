package dev.hellobench.render;

import static java.util.stream.Collectors.partitioningBy;

import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * A report, composed once and written as terminal text, Markdown or HTML. All its text is plain:
 * the writers do the escaping.
 *
 * @param title the first heading of the Markdown; may be empty
 * @param subject the first heading of the page, such as the suite's name
 * @param details what the rows of its tables open to on the page
 */
public record Document(String title, String subject, List<Chapter> chapters, List<Detail> details) {
  private static final int SCREEN_LINES = 40;

  record Page(
      String language,
      String subject,
      List<Chapter> chapters,
      List<Detail> details,
      List<String> colours) {}

  public Document {
    chapters = List.copyOf(chapters);
    details = List.copyOf(details);
  }

  /** A document without a title, whose rows do not open. */
  public static Document of(List<Chapter> chapters) {
    return new Document("", "", chapters, List.of());
  }

  /** A few blocks without any heading. */
  public static Document ofBlocks(Block... blocks) {
    return of(List.of(Chapter.of(Chapter.Kind.RESULTS, "", blocks)));
  }

  public String terminal() {
    return TerminalWriter.write(chaptersIn(Format.TERMINAL));
  }

  /** Opens with the findings. If the rest pushes them off the screen, they close it as well. */
  public String terminalWithFindingsFirst() {
    Map<Boolean, List<Chapter>> parts =
        chaptersIn(Format.TERMINAL).stream()
            .collect(partitioningBy(chapter -> chapter.kind() == Chapter.Kind.FINDINGS));
    String findings = TerminalWriter.write(parts.getOrDefault(true, List.of()));
    String rest = TerminalWriter.write(parts.getOrDefault(false, List.of()));
    return findings + "\n" + rest + (rest.lines().count() > SCREEN_LINES ? "\n" + findings : "");
  }

  public String markdown() {
    return MarkdownWriter.write(title, chaptersIn(Format.MARKDOWN));
  }

  /** The SVG files that the Markdown links to, by their paths. */
  public Map<String, String> chartFiles() {
    return MarkdownWriter.chartFiles(chaptersIn(Format.MARKDOWN));
  }

  /** One file, which needs no network. {@code page.ftlh} has the markup of each block. */
  public String html() {
    String language = Messages.language() == Language.ZH ? "zh-CN" : "en";
    return Templates.render(
        "page.ftlh",
        new Page(language, subject, chaptersIn(Format.HTML), details, Palette.COLOURS));
  }

  /** Without control characters, which a terminal would obey and XML forbids. */
  public static String plain(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]+", " ");
  }

  /** A file is read from the top, but a terminal shows the last lines. */
  private List<Chapter> chaptersIn(Format format) {
    Comparator<Chapter> mainFirst = Comparator.comparing(Chapter::kind);
    return chapters.stream()
        .map(chapter -> chapter.in(format))
        .filter(chapter -> !chapter.blocks().isEmpty())
        .sorted(format == Format.TERMINAL ? mainFirst.reversed() : mainFirst)
        .toList();
  }

  /** What a table's row opens to on the page: the files of each round. */
  public record Detail(String title, List<Round> rounds) {
    public record Round(String title, String folder, List<Text> files) {}

    public record Text(String name, String text) {}
  }
}
