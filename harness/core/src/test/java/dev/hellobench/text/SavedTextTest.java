package dev.hellobench.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedTextTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkGivesTheEncodingAndIsDropped(String charset) throws IOException {
    assertThat(SavedText.read("\uFEFF首页 Größe\n".getBytes(charset))).isEqualTo("首页 Größe\n");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,首页",
    "UTF-8,Größe",
    "GBK,首页",
    "GBK,测",
    "GBK,HTTP请求",
    "GBK,单线程的socket程序",
    "GBK,標籤",
    "windows-1252,Übersicht",
    "windows-1252,Größe",
    "windows-1252,Requête HTTP",
    "windows-1252,Requisição",
    "windows-1252,Libellé",
    "windows-1252,10 µs"
  })
  void oneWordIsEnoughToFindTheEncoding(String charset, String word) throws IOException {
    String text = "elapsed,label,success\n5," + word + ",true\n";
    assertThat(SavedText.read(text.getBytes(charset))).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "GBK"})
  void aLargeFileIsReadWholeAlthoughTheSampleEndsInsideACharacter(String charset)
      throws IOException {
    String text = "#".repeat(charset.equals("GBK") ? 1 : 2) + "首页".repeat(50_000);
    SavedText saved = SavedText.open(new ByteArrayInputStream(text.getBytes(charset)));
    assertThat(new String(saved.bytes().readAllBytes(), saved.charset())).isEqualTo(text);
  }

  @Test
  void allOfASourceFileDecidesItsEncoding() throws IOException {
    String text = "// padding\n".repeat(10_000) + "String body = \"你好\";\n";
    assertThat(SavedText.read(text.getBytes("GBK"))).isEqualTo(text);
  }

  @Test
  void anEmptyFileIsAnEmptyText() throws IOException {
    assertThat(SavedText.read(new byte[0])).isEmpty();
  }
}
