package dev.hellobench.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DocumentTest {
  @Test
  void aWideTableComesInPiecesOfEightColumnsThatRepeatTheNames() {
    List<Column<String>> columns =
        new ArrayList<>(List.of(Column.of("n", name -> "1"), Column.names("server", name -> name)));
    IntStream.rangeClosed(1, 13)
        .forEach(number -> columns.add(Column.of("c" + number, name -> "v" + number)));
    Document document = Document.ofBlocks(Grid.of("", List.of("netty"), columns));

    assertThat(document.markdown())
        .containsSubsequence(
            "| n | server | c1 | c2 | c3 | c4 | c5 | c6 |\n",
            "<details><summary>More columns: c7, c8, c9, c10, c11, c12, c13</summary>\n\n",
            "| 1 | netty | v7 | v8 | v9 | v10 | v11 | v12 |\n",
            "| 1 | netty | v13 |\n\n</details>");
    assertThat(document.terminal())
        .containsSubsequence("v6\n\n", "netty", "v12\n\n", "netty", "v13\n");
    assertThat(document.html())
        .containsSubsequence("<td>v6</td></tr>", "<details>", "<td>v13</td></tr>", "</details>");
  }

  @Test
  void foldedBlocksAreLeftOutOfATerminalAndWhenTheyAreEmpty() {
    Document document =
        Document.ofBlocks(
            Block.Folded.of("<b> & co", Block.Paragraph.of("inside")),
            Block.Folded.of("nothing here", Block.Paragraph.of("")));

    assertThat(document.terminal()).isEmpty();
    assertThat(List.of(document.markdown(), document.html()))
        .allSatisfy(
            text ->
                assertThat(text)
                    .containsSubsequence("<summary>&lt;b&gt; &amp; co</summary>", "inside")
                    .doesNotContain("nothing here"));
  }

  @Test
  void anItemLinksToAnAddressOrToAChapter() {
    Item item =
        Item.of(
            "Fast.",
            Link.to("[source]", "docs/a (b).md"),
            Link.toChapter("rows", "hello: wrk, 64 connections"),
            Link.toChapter("gone", "no such chapter"));
    Document document =
        Document.of(
            List.of(
                Chapter.of(
                    Chapter.Kind.FINDINGS,
                    "Findings",
                    new Block.Items(Block.Items.Style.LEAD, List.of(item))),
                Chapter.of(
                    Chapter.Kind.RESULTS,
                    "hello, wrk: 64 connections",
                    Block.Paragraph.of("other")),
                Chapter.of(
                    Chapter.Kind.RESULTS,
                    "hello: wrk, 64 connections",
                    Block.Paragraph.of("rows"))));

    assertThat(document.markdown())
        .contains(
            "- Fast. [\\[source\\]](docs/a%20%28b%29.md) · [rows](#hello-wrk-64-connections-1)\n");
    assertThat(document.html())
        .contains(
            "Fast. <a href=\"docs/a (b).md\">[source]</a> · <a href=\"#chapter-2\">rows</a></p>");
    assertThat(document.terminal()).endsWith("Fast.\n");
  }

  @Test
  void aLinkCannotRunAScript() {
    assertThatIllegalArgumentException().isThrownBy(() -> Link.to("x", "javascript:alert(1)"));
  }
}
