package dev.hellobench.render;

import dev.hellobench.text.Language;
import dev.hellobench.text.Messages;
import java.util.List;

/** Writes a document as a page. {@code page.ftlh} has the markup of each block. */
final class HtmlWriter {
  record Page(
      String language,
      String subject,
      List<Chapter> chapters,
      List<Detail> details,
      List<String> colours) {}

  private HtmlWriter() {}

  static String write(String subject, List<Chapter> chapters, List<Detail> details) {
    String language = Messages.language() == Language.ZH ? "zh-CN" : "en";
    return Templates.render(
        "page.ftlh", new Page(language, subject, chapters, details, Palette.COLOURS));
  }
}
